// The screen for printing, and the words on paper. A child may read the first of each phrase, so it is all hiragana.

/** @satisfies {Record<string, Phrase>} */
export const PAPER = {
  what: ["つくる もの", "作るもの", "What to print"],
  kit: ["ばんと こま", "盤と駒", "Board and pieces"],
  rules: ["あそびかた", "ルールカード", "Rules card"],
  sheet: ["ぷりんと", "プリント", "Worksheet"],
  certificate: ["しょうじょう", "賞状", "Certificate"],
  game: ["しょうぎの しゅるい", "ゲーム", "Game"],
  idea: ["こうもく", "項目", "Idea"],
  land: ["おわった ところ", "修了したところ", "Finished"],
  child: ["なまえ", "名前", "For"],
  anyone: ["てで かく", "手書きする", "Write a name by hand"],
  print: ["いんさつ", "印刷", "Print"],
  shuffle: ["べつの もんだい", "別の問題にする", "Other problems"],
  advice: [
    "えいよんの かみにも、しろくろにも あいます。",
    "A4 とレターのどちらにも収まり、白黒でも使えます。",
    "It fits A4 and Letter, and works in black and white.",
  ],
  name: ["なまえ", "名前", "Name"],
};

/** @satisfies {Record<string, Phrase>} */
export const KIT = {
  pieces: ["{game}の こま", "{game}の駒", "Pieces for {game}"],
  cut: ["せんの とおりに きります。", "実線に沿って切ります。", "Cut along the solid lines."],
  fold: [
    "てんせんは やまおりに して、のりで はります。うらが なった すがたです。",
    "点線は山折りにして、のりで貼ります。裏が成った姿です。",
    "Fold back along the dotted lines and glue. The back shows the piece once it is promoted.",
  ],
  point: [
    "とがった ほうを あいてに むけて、ばんの えの うえに ならべます。",
    "とがったほうを相手に向けて、盤の絵の上に並べます。",
    "Set each piece on its picture on the board, pointing at the other player.",
  ],
  goal: ["ごおる", "ゴール", "Goal"],
  zone: ["ここで なれる", "ここで成れる", "Promote here"],
};

/** @satisfies {Record<string, Phrase>} */
export const SHEETS = {
  draw: [
    "したがわが きみだよ。うごかす こまから やじるしを かこう。",
    "下側があなたです。動かす駒から矢印を書きましょう。",
    "You play from the bottom. Draw an arrow from the piece that you move.",
  ],
  circle: [
    "したがわが きみだよ。ほしに まるを つけよう。",
    "下側があなたです。星に丸をつけましょう。",
    "You play from the bottom. Circle the star.",
  ],
  key: ["こたえ: {title}", "答え: {title}", "Answers: {title}"],
  keyNote: [
    "やじるしが いくつか ある ときは、どれも せいかいです。",
    "矢印が複数あるときは、どれも正解です。",
    "Where there are several arrows, each is right.",
  ],
  problem: ["もんだい {n}", "問題{n}", "Problem {n}"],
};

/** @satisfies {Record<string, Phrase>} */
export const CERTIFICATE = {
  heading: ["しょうじょう", "賞状", "Certificate"],
  honour: ["{name}さん", "{name}さん", "{name}"],
  deed: [
    "あなたは「{land}」の もんだいを よく かんがえて、さいごまで ときました。がんばったことを たたえます。",
    "あなたは「{land}」の問題をよく考え、最後まで解きました。その努力をたたえます。",
    "has thought hard, kept going, and solved every step of the way through the {land}. Well done!",
  ],
  date: ["ひづけ", "日付", "Date"],
  signed: ["おくる ひと", "贈る人", "Signed"],
};

/** @satisfies {Record<string, Phrase>} */
export const RULES = {
  title: ["{game}の あそびかた", "{game}の遊び方", "How to play {game}"],
  start: ["ならべかた", "並べ方", "The start"],
  moves: ["うごきかた", "駒の動き", "How they move"],
  playing: ["すすめかた", "進め方", "Playing"],
  winning: ["かちまけ", "勝ち負け", "Winning"],
  credit: [
    "どうぶつしょうぎ: きたお まどか（きまり）、ふじた まいこ（え）。これは こうしきの ものでは ありません。",
    "どうぶつしょうぎ: ルール 北尾まどか、デザイン 藤田麻衣子。このカードは非公式で、公式の絵は使っていません。",
    "Dobutsu shogi has rules by Madoka Kitao and design by Maiko Fujita. This card is unofficial, and uses none of its artwork.",
  ],
};

/** @type {Phrase[]} */
const TURNS = [
  [
    "かわりばんこに、こまを ひとつ、てんの ある ほうへ ひとます うごかします。",
    "交互に駒を1つ、点のある方向へ1マス動かします。",
    "Take turns. Move one of your pieces one square, towards one of its dots.",
  ],
  [
    "あいての こまの ますに はいると、その こまを つかまえて てもとに もらえます。",
    "相手の駒のマスに入ると、その駒を取って持駒にできます。",
    "Step onto one of the other player's pieces to catch it. It goes to your hand.",
  ],
  [
    "うごかす かわりに、てもとの こまを あいて いる ますに おけます。",
    "動かす代わりに、持駒を空いているマスに打てます。",
    "Instead of moving, you may put a piece from your hand on an empty square.",
  ],
];

/** @type {Record<string, {playing: Phrase[], winning: Phrase[]}>} */
export const GAME_RULES = {
  dobutsu: {
    playing: [
      ...TURNS,
      [
        "ひよこが いちばん おくへ すすむと、にわとりに なります。つかまると ひよこに もどります。",
        "ひよこは一番奥の段へ進むと、にわとりになります。取られるとひよこに戻ります。",
        "A chick that moves to the far row becomes a hen. A hen that is caught is a chick again.",
      ],
    ],
    winning: [
      [
        "あいての らいおんを つかまえたら かち。",
        "相手のライオンを取れば勝ちです。",
        "Catch the other lion, and you win.",
      ],
      [
        "らいおんが いちばん おくの ごおるに はいって、すぐに つかまらなければ かち。",
        "自分のライオンが一番奥の段に入り、次の手で取られなければ勝ちです（トライ）。",
        "You also win if your lion reaches the far row, and is not caught on the very next move.",
      ],
      [
        "おなじ かたちが 3かい でたら ひきわけ。",
        "同じ局面が3回現れたら引き分けです。",
        "The same position three times is a draw.",
      ],
    ],
  },
  gorogoro: {
    playing: [
      ...TURNS,
      [
        "ひよこと ねこは、おくの 2だんに はいる とき、なかで うごく とき、でる ときに なれます。いちばん おくの ひよこは かならず なります。つかまると もとに もどります。",
        "ひよことねこは、奥の2段に入る手、その中の手、出る手で成れます。一番奥へ進むひよこは必ず成ります。取られると元に戻ります。",
        "A chick or cat may promote on a move into, within or out of the far two rows. A chick on the last row must. A caught piece turns back.",
      ],
      [
        "ひよこを おけないのは、じぶんの ひよこが いる たての れつ、いちばん おく、おいて つみに なる ます。",
        "ひよこは、自分のひよこがいる筋（二歩）、一番奥の段、打って詰みになるマス（打ち歩詰め）には打てません。",
        "You may not put a chick in a column that has one of your chicks, on the last row, or where it gives checkmate.",
      ],
    ],
    winning: [
      [
        "らいおんを ねらわれたら（おうて）、かならず まもります。まもれなければ「つみ」で まけ。",
        "らいおんに王手をかけられたら、必ず防ぎます。防げなければ詰みで負けです。",
        "When your lion is attacked (check), you must save it. If you can't, it is checkmate, and you lose.",
      ],
      [
        "おなじ かたちが 4かい でたら ひきわけ。ずっと おうてを して いた ときは、その ひとの まけ。",
        "同じ局面が4回現れたら引き分けです。ただし、王手を続けていた側は負けです。",
        "The same position four times is a draw, but a player who gave check all along loses.",
      ],
    ],
  },
};
