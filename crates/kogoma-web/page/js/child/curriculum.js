// The lessons. The back end judges every move; a step only says which ones it is waiting for.

/** @import { LegalMove } from "#api" */
/** @import { Player } from "../game/saved.js" */

/**
 * A step is of one of three kinds, by which of `stars`, `line` and `opponent` it has.
 * @typedef {object} Step
 * @property {Phrase} say
 * @property {string} sfen
 * @property {string[]} [stars] A lone piece's square, then the stars in an order that works.
 * @property {string[]} [line] The learner's moves and the replies, in turn.
 * @property {Player} [opponent] A real game, to be won.
 * @property {(move: LegalMove) => boolean} [accept] Other good moves at the end of the line.
 * @property {boolean} [guided] Each move is pointed out unasked.
 * @property {Phrase} [done]
 */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Phrase} title
 * @property {string} picture
 * @property {string} [variant]
 * @property {boolean} [kanji]
 * @property {Step[]} steps
 */

/** @type {Record<string, (move: LegalMove) => boolean>} */
const ANY = {
  safe: (move) => move.dangers.length === 0,
  capture: (move) => move.gains !== null,
  drop: (move) => move.from === null,
  promotion: (move) => move.becomes !== move.kind,
};

const DOBUTSU_START = "rkb/1p1/1P1/BKR b - 1";

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "lion",
    title: ["らいおん", "Lion"],
    picture: "lion",
    steps: [
      {
        say: [
          "らいおんは どっちへも ひとつ すすめるよ。さわって、ほしを あつめよう。",
          "The lion steps any way. Touch it, and collect the stars.",
        ],
        sfen: "3/3/3/1K1 b -",
        stars: ["2d", "2c", "1b", "2b", "3c"],
      },
      {
        say: ["あいての らいおんを つかまえよう！", "Catch the other lion!"],
        sfen: "3/k2/1K1/3 b -",
        line: ["2c3b"],
        done: ["らいおんを つかまえたら かちだよ。", "Catch the lion, and you win."],
      },
      {
        say: [
          "あいての らいおんの となりは あぶないよ。あんぜんな ところへ うごこう。",
          "Next to the other lion isn't safe. Move somewhere safe.",
        ],
        sfen: "1k1/3/1K1/3 b -",
        line: ["2c1c"],
        accept: ANY.safe,
      },
      {
        say: [
          "いちばん おくの はたが ごおるだよ。はいって みよう。",
          "The flags at the far end are your goal. Step in!",
        ],
        sfen: "k2/2K/3/3 b -",
        line: ["1b1a"],
        done: ["ごおるに ついても かちだよ。", "Reaching the goal wins too."],
      },
    ],
  },
  {
    id: "lions",
    title: ["らいおん たいけつ", "Lion against lion"],
    picture: "flag",
    steps: [
      {
        say: [
          "らいおんだけで しょうぶ！ つかまえるか、ごおるしたら かちだよ。",
          "Only lions! Catch the other one, or reach the goal.",
        ],
        sfen: "1k1/3/3/1K1 b -",
        opponent: "1",
      },
    ],
  },
  {
    id: "giraffe",
    title: ["きりん", "Giraffe"],
    picture: "giraffe",
    steps: [
      {
        say: [
          "きりんは たてと よこに すすむよ。てんが めじるし。",
          "The giraffe steps straight or sideways. Its dots show how.",
        ],
        sfen: "3/3/3/2R b -",
        stars: ["1d", "1c", "1b", "2b", "2c"],
      },
      {
        say: ["きりんで らいおんを つかまえよう。", "Catch the lion with your giraffe."],
        sfen: "3/kR1/3/2K b -",
        line: ["2b3b"],
      },
    ],
  },
  {
    id: "elephant",
    title: ["ぞう", "Elephant"],
    picture: "elephant",
    steps: [
      {
        say: ["ぞうは ななめに すすむよ。", "The elephant steps to the corners."],
        sfen: "3/3/3/B2 b -",
        stars: ["3d", "2c", "1b", "2a", "3b"],
      },
      {
        say: ["らいおんを つかまえられるのは だれかな？", "Who can catch the lion?"],
        sfen: "2k/1B1/2R/K2 b -",
        line: ["2b1a"],
      },
    ],
  },
  {
    id: "chick",
    title: ["ひよこ", "Chick"],
    picture: "chick",
    steps: [
      {
        say: ["ひよこは まえに ひとつだけ すすむよ。", "The chick only steps forward."],
        sfen: "3/3/3/1P1 b -",
        stars: ["2d", "2c", "2b"],
      },
      {
        say: ["ちいさな ひよこでも らいおんを つかまえられるよ。", "Even a little chick can catch a lion."],
        sfen: "3/1k1/1PB/K2 b -",
        line: ["2c2b"],
      },
    ],
  },
  {
    id: "capture",
    title: ["つかまえる", "Catching"],
    picture: "paws",
    steps: [
      {
        say: ["あいての ひよこの ところへ すすんで みよう。", "Step onto the other chick."],
        sfen: DOBUTSU_START,
        line: ["2c2b"],
        done: ["つかまえた どうぶつは なかまに なるよ。", "An animal that you catch joins your team."],
      },
      {
        say: ["こんどは ぞうを つかまえよう。", "Now catch the elephant."],
        sfen: "k2/3/1bR/1K1 b -",
        line: ["1c2c"],
        accept: ANY.capture,
      },
    ],
  },
  {
    id: "guard",
    title: ["まもる", "Keeping safe"],
    picture: "shield",
    steps: [
      {
        say: ["きりんが らいおんを ねらって いるよ。たすけて！", "The giraffe is after your lion. Save it!"],
        sfen: "k2/3/1r1/1K1 b -",
        line: ["2d2c"],
        accept: ANY.safe,
      },
      {
        say: ["ひよこの うしろに きりんが いるよ。どうする？", "There is a giraffe behind that chick. What now?"],
        sfen: "1k1/1r1/1p1/1K1 b -",
        line: ["2d1d"],
        accept: ANY.safe,
        done: ["にげるのも だいじだね。", "Sometimes it is best to run."],
      },
    ],
  },
  {
    id: "drop",
    title: ["なかまを おく", "Dropping"],
    picture: "hand",
    steps: [
      {
        say: [
          "てもとの きりんは、あいて いる ところに おけるよ。",
          "The giraffe in your hand can go on any empty square.",
        ],
        sfen: "k2/3/3/2K b R",
        line: ["R*2c"],
        accept: ANY.drop,
      },
      {
        say: [
          "きりんで ひよこを つかまえて、それから おいて みよう。",
          "Catch the chick with your giraffe. Then put it down.",
        ],
        sfen: "k2/3/1p1/1RK b -",
        line: ["2d2c", "3a2a", "P*3c"],
        accept: ANY.drop,
      },
      {
        say: [
          "あいての らいおんの まえに きりんを おいて、つかまえよう。",
          "Put your giraffe in front of the other lion. Then catch it.",
        ],
        sfen: "kp1/3/1K1/3 b R",
        line: ["R*3b", "3a3b", "2c3b"],
      },
    ],
  },
  {
    id: "hen",
    title: ["にわとり", "Hen"],
    picture: "hen",
    steps: [
      {
        say: ["ひよこを いちばん おくまで すすめよう。", "Take your chick to the far end."],
        sfen: "k2/2P/3/1K1 b -",
        line: ["1b1a+"],
        done: ["にわとりに なったよ！", "It has grown into a hen!"],
      },
      {
        say: [
          "にわとりは、ななめ うしろの ほかは どこへでも すすめるよ。",
          "The hen steps any way but the back corners.",
        ],
        sfen: "3/3/1+P1/3 b -",
        stars: ["2c", "3b", "2b", "1a", "1b"],
      },
      {
        say: ["あいての にわとりを つかまえると、どうなるかな？", "What happens when you catch a hen?"],
        sfen: "k2/3/1+p1/1K1 b -",
        line: ["2d2c"],
        done: ["ひよこに もどったね。", "It is a chick again."],
      },
    ],
  },
  {
    id: "try",
    title: ["ごおる", "The goal"],
    picture: "trophy",
    steps: [
      {
        say: [
          "きりんの となりの ごおるに はいると、どうなるかな？",
          "Step into the goal beside the giraffe, and see what happens.",
        ],
        sfen: "1r1/2K/k2/3 b -",
        line: ["1b1a", "2a1a"],
        guided: true,
        done: [
          "つかまっちゃった！ すぐに つかまる ごおるは まけだよ。",
          "Caught! The goal only counts if your lion is safe there.",
        ],
      },
      { say: ["あんぜんな ごおるは どっちかな？", "Which goal is safe?"], sfen: "r2/2K/k2/3 b -", line: ["1b1a"] },
      {
        say: [
          "あいての らいおんが ごおるに きたよ。いますぐ つかまえよう！",
          "The other lion is in its goal. Catch it right now!",
        ],
        sfen: "3/2K/3/kR1 b -",
        line: ["2d3d"],
      },
    ],
  },
  {
    id: "repetition",
    title: ["くりかえし", "Round and round"],
    picture: "spiral",
    steps: [
      {
        say: ["きりんで いったり きたり して みよう。", "Walk your giraffe up and back, up and back."],
        sfen: DOBUTSU_START,
        line: ["1d1c", "3a3b", "1c1d", "3b3a", "1d1c", "3a3b", "1c1d", "3b3a"],
        guided: true,
        done: ["おなじ かたちが 3かい でたら ひきわけだよ。", "The same position three times is a draw."],
      },
    ],
  },
  {
    id: "gorogoro",
    title: ["ごろごろ", "Goro-goro"],
    picture: "cat",
    variant: "gorogoro",
    steps: [
      {
        say: ["いぬは にわとりと おなじ うごきだよ。", "The dog moves just like the hen."],
        sfen: "5/5/5/5/5/2G2 b -",
        stars: ["3f", "3e", "2d", "1d", "1e"],
      },
      {
        say: ["ねこは ななめと、まえに すすむよ。", "The cat steps to the corners, or forward."],
        sfen: "5/5/5/5/5/2S2 b -",
        stars: ["3f", "3e", "4d", "5e", "4f"],
      },
      {
        say: [
          "おくの 2だんに はいると へんしん できるよ。ねこを すすめて「なる」を えらぼう。",
          "In the far two rows a cat can grow. Move it there and choose Promote.",
        ],
        sfen: "k4/5/3S1/5/5/4K b -",
        line: ["2c2b+"],
        accept: ANY.promotion,
        done: ["いぬと おなじ うごきに なったよ。", "Now it moves like the dog."],
      },
      {
        say: [
          "ひよこは おなじ たての れつに 2わ おけないよ。おける ところに おこう。",
          "Two of your chicks may not share a column. Put this one where it may go.",
        ],
        sfen: "k4/5/5/2P2/5/4K b P",
        line: ["P*2d"],
        accept: ANY.drop,
      },
      {
        say: [
          "ごおるは ないよ。いぬを おいて、らいおんを にげられなく しよう。",
          "There is no goal here. Drop the dog so that the lion can't get away.",
        ],
        sfen: "2k2/5/2P2/5/5/2K2 b G",
        line: ["G*3b"],
        done: ["これが「つみ」。きみの かちだよ。", "That is checkmate. You win!"],
      },
    ],
  },
  {
    id: "greenwood",
    title: ["おおきな もり", "Greenwood"],
    picture: "tree",
    variant: "greenwood",
    steps: [
      {
        say: ["うさぎは まえの ほうへ ぴょんと とぶよ。", "The rabbit hops: two forward and one aside."],
        sfen: "9/9/9/9/9/9/9/9/4N4 b -",
        stars: ["5i", "4g", "5e"],
      },
      {
        say: [
          "さんかくは「どこまでも」の しるし。いのししは まっすぐ はしるよ。",
          "A triangle means as far as you like. The boar runs straight ahead.",
        ],
        sfen: "9/9/9/9/9/9/9/9/4L4 b -",
        stars: ["5i", "5g", "5d"],
      },
      {
        say: ["もりの きりんは、たてと よこに どこまでも いけるよ。", "Here the giraffe runs straight or sideways."],
        sfen: "9/9/9/9/9/9/9/7R1/9 b -",
        stars: ["2h", "2e", "7e", "7h"],
      },
      {
        say: ["もりの ぞうは、ななめに どこまでも いけるよ。", "Here the elephant runs to the corners."],
        sfen: "9/9/9/9/9/9/9/1B7/9 b -",
        stars: ["8h", "5e", "3g", "5i"],
      },
    ],
  },
  {
    id: "kanji",
    title: ["かんじの こま", "Kanji pieces"],
    picture: "brush",
    variant: "gorogoro",
    kanji: true,
    steps: [
      {
        say: ["これは「きん」。いぬと おなじ うごきだよ。", "This is the gold. It is your dog, with a new face."],
        sfen: "5/5/5/5/5/2G2 b -",
        stars: ["3f", "4e", "3e", "3d"],
      },
      {
        say: ["これは「ぎん」。ねこと おなじ うごきだよ。", "This is the silver. It is your cat."],
        sfen: "5/5/5/5/5/2S2 b -",
        stars: ["3f", "2e", "2d", "3e"],
      },
      {
        say: [
          "らいおんは「ぎょく」、ひよこは「ふ」。きんを おいて つみに しよう。",
          "The lion is the king, and the chick the pawn. Drop the gold for checkmate.",
        ],
        sfen: "1k3/5/1P3/5/5/2K2 b G",
        line: ["G*4b"],
        done: ["もう ほんものの しょうぎの こまで あそべるね！", "Now you can play with real shogi pieces!"],
      },
    ],
  },
];
