// No katakana here, and so no long-vowel mark either.

/** @satisfies {Record<string, Phrase>} */
export const CHILD = {
  tagline: ["ちいさな しょうぎで あそぼう", "Small shogi for everyone"],
  play: ["あそぶ", "Play"],
  together: ["ふたりで", "Two players"],
  lessons: ["おけいこ", "Lessons"],
  adults: ["おとなの かたへ", "For grown-ups"],
  resume: ["つづきから", "Carry on"],
  home: ["はじめに もどる", "Home"],
  sound: ["おと", "Sound"],
  readAloud: ["よみあげる", "Read aloud"],
  whom: ["だれと あそぶ？", "Who will you play?"],
  which: ["どれで あそぶ？", "Which game?"],
  suggested: ["おすすめ", "Try me!"],
  beaten: ["かった ことが あるよ", "You have won"],
  strength: ["つよさ {n}", "Strength {n}"],
  dobutsu: ["どうぶつしょうぎ", "Dobutsu"],
  gorogoro: ["ごろごろ", "Goro-goro"],
  greenwood: ["おおきな もり", "Greenwood"],
  order: ["じゅんばん", "Who starts"],
  first: ["さきに さす", "Me first"],
  second: ["あとで さす", "Me second"],
  handicap: ["あいての おやすみ", "Their resting pieces"],
  handicapPair: ["あおの おやすみ", "Blue's resting pieces"],
  none: ["なし", "None"],
  faces: ["こまの かお", "Faces"],
  animals: ["どうぶつ", "Animals"],
  kanji: ["かんじ", "Kanji"],
  start: ["はじめる", "Start"],
  yourTurn: ["きみの ばんだよ。", "Your turn."],
  colourTurn: ["{side}の ばんだよ。", "{side}'s turn."],
  wait: ["まってね。", "Wait a moment."],
  thinking: ["かんがえて いるよ…", "I'm thinking…"],
  check: ["らいおんが ねらわれて いるよ！", "Your lion is in danger!"],
  catchNow: ["その らいおんを いますぐ つかまえて！", "Catch that lion now!"],
  wouldBeCaught: ["{piece}に らいおんが つかまるよ。", "The {piece} could catch your lion."],
  lionEscapes: ["ごおるの らいおんを つかまえないと まけだよ。", "You lose unless you catch the lion in the goal."],
  wouldLose: ["まけに なるよ。", "You would lose."],
  sure: ["いいの？", " Are you sure?"],
  hinting: ["いい てを さがして いるよ…", "Looking for a good move…"],
  declare: ["かち！", "Win!"],
  stuck: ["とまっちゃった。「もういちど」を おしてね。", "We got stuck. Press Again."],
  rethink: ["やめる", "Go back"],
  insist: ["すすむ", "Go on"],
  won: ["きみの かち！", "You win!"],
  lost: ["こんどは まけちゃったね。", "Not this time."],
  drawn: ["ひきわけ！", "It's a draw!"],
  again: ["もういちど", "Again"],
  next: ["つぎへ", "Next"],
  nextOpponent: ["つぎは {name}と あそぼう。", "Next, try {name}."],
  finished: ["できた", "Finished"],
  step: ["{total}この うち {n}こめ", "Step {n} of {total}"],
  wellDone: ["できたね！", "Well done!"],
  tryAgain: ["おしい！ もういちど やってみよう。", "Nearly! Have another go."],
  passedStar: ["とおりすぎちゃった。ほしの うえで とまろう。", "That leaves a star behind. Stop on each star."],
  wonAnyway: ["その てでも かちだよ。すごい！", "That wins too. Well found!"],
  whichGame: ["どの つづきに する？", "Which game will you carry on?"],
  noGames: ["ぜんぶ おわったよ", "All your games are finished"],
  movesMade: ["{n}て さしたよ", "Moves so far: {n}"],
  who: ["だれが あそぶ？", "Who is playing?"],
  me: ["だれ？", "Who?"],
  newcomer: ["あたらしい ひと", "Someone new"],
  changePicture: ["えを かえる", "Change my picture"],
  whichPicture: ["すきな えを えらぼう", "Pick your picture"],
  doSum: ["おとなの かたが こたえを いれて ください。", "Please have a grown-up type the answer."],
  wrongSum: ["ちがいます。もう いちど どうぞ。", "That isn't it. Here is another."],
  more: ["もっと", "More"],
};

/**
 * How a game ended, in words that suit winner and loser.
 * @satisfies {Record<string, Phrase>}
 */
export const CHILD_REASONS = {
  capture: ["らいおんを つかまえたよ。", "The lion is caught."],
  try: ["らいおんが ごおるに ついたよ。", "The lion reached the goal."],
  checkmate: ["らいおんは もう にげられないよ。", "The lion can't get away."],
  stalemate: ["うごける こまが ないよ。", "No piece can move."],
  repetition: ["おなじ かたちを くりかえしたよ。", "The same position kept coming back."],
  "perpetual-check": ["おなじ おうてを つづけては いけないよ。", "The same check may not go on for ever."],
  impasse: ["らいおんが おくまで はいったよ。", "The lion got safely through."],
};

/** @satisfies {Record<string, Phrase>} */
export const CHARACTERS = {
  snail: ["かたつむりさん", "Snail"],
  turtle: ["かめさん", "Turtle"],
  frog: ["かえるさん", "Frog"],
  hedgehog: ["はりねずみさん", "Hedgehog"],
  raccoon: ["たぬきさん", "Raccoon"],
  fox: ["きつねさん", "Fox"],
  bear: ["くまさん", "Bear"],
  owl: ["ふくろうさん", "Owl"],
  dragon: ["りゅうさま", "Dragon"],
};

/**
 * The pictures by which the children know themselves.
 * @satisfies {Record<string, Phrase>}
 */
export const PICTURE_NAMES = {
  rabbit: ["うさぎ", "Rabbit"],
  cat: ["ねこ", "Cat"],
  dog: ["いぬ", "Dog"],
  panda: ["ぱんだ", "Panda"],
  koala: ["こあら", "Koala"],
  tiger: ["とら", "Tiger"],
  monkey: ["さる", "Monkey"],
  pig: ["ぶた", "Pig"],
  cow: ["うし", "Cow"],
  mouse: ["ねずみ", "Mouse"],
  hamster: ["はむすたあ", "Hamster"],
  sheep: ["ひつじ", "Sheep"],
  penguin: ["ぺんぎん", "Penguin"],
  duck: ["かも", "Duck"],
  dolphin: ["いるか", "Dolphin"],
  whale: ["くじら", "Whale"],
  octopus: ["たこ", "Octopus"],
  butterfly: ["ちょうちょ", "Butterfly"],
  ladybird: ["てんとうむし", "Ladybird"],
  bee: ["はち", "Bee"],
};

/** @satisfies {Record<string, Phrase>} */
export const CHILD_REFUSALS = {
  "bad-address": ["その ばしょは みつからないよ。", "That place isn't here."],
  "no-game": ["その しょうぶは みつからないよ。", "That game isn't here."],
  gone: ["それは もう ないよ。", "That isn't here any more."],
  taken: ["それは えらべないよ。ほかのに してね。", "That one isn't free. Pick another."],
  "no-answer": ["いまは つながらないよ。もういちど やってみてね。", "We can't connect just now. Try again."],
  unreachable: ["いまは つながらないよ。おとなの ひとに みせてね。", "We can't connect just now. Show a grown-up."],
  internal: ["うまく いかなかったよ。おとなの ひとに みせてね。", "That didn't work. Show a grown-up."],
};

/** @satisfies {Record<string, Phrase>} */
export const CHILD_NOTICES = {
  queued: ["みんなが つかって いるよ。じゅんばんを まってね。", "Lots of people are playing. Wait for your turn."],
  overdue: ["へんじを まって いるよ。もう すこし まってね。", "We are waiting for an answer. Just a little longer."],
  storeFull: ["ほぞんが できないよ。おとなの ひとに みせてね。", "Your game can't be saved. Show a grown-up."],
  storeNewer: [
    "あたらしい こごまの きろくが あるよ。おとなの ひとに みせてね。",
    "Something can't be saved. Show a grown-up.",
  ],
  storeDamaged: [
    "よめない きろくが あったので、べつに とって おいたよ。",
    "Something old couldn't be read, so it is put away safely.",
  ],
};
