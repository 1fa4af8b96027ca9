/** @satisfies {Record<string, Phrase>} */
export const NAV = {
  sections: ["もくじ", "メニュー", "Sections"],
  children: ["こどもの がめん", "こどもの画面", "Children's side"],
  play: ["たいきょく", "対局", "Play"],
  analyse: ["けんとう", "検討", "Analyse"],
  puzzles: ["もんだい", "問題", "Puzzles"],
  trainer: ["じょうせき", "定跡", "Trainer"],
  sheet: ["いんさつ", "プリント", "Worksheet"],
  heian: ["へいあん", "平安将棋", "Heian"],
  settings: ["せってい", "設定", "Settings"],
};

/** @satisfies {Record<string, Phrase>} */
export const MENU = {
  title: ["ちいさな しょうぎを、ふかく", "小さな将棋を、深く。", "Small shogi, in depth"],
  lead: [
    "どうぶつしょうぎの すべての こたえと、むかしの しょうぎが ここに あります。",
    "どうぶつしょうぎの完全解析から平安将棋まで。指して、調べて、強くなる。",
    "From the complete solution of Dobutsu to the shogi of the Heian court.",
  ],
  play: [
    "13しゅるいの しょうぎを、きかいや ともだちと さす。",
    "13種類の将棋を、コンピュータや友だちと指す。",
    "Thirteen games, against the computer or a friend.",
  ],
  analyse: [
    "きふを はりつけて、まけた てを みつける。",
    "すべての手の結果を見る。棋譜を貼れば敗着がわかる。",
    "See what every move is worth. Paste a game to find where it was lost.",
  ],
  puzzles: [
    "こたえが ひとつの もんだいを、いくらでも。",
    "正解がひとつだけの問題を、手数とテーマで選んでいくらでも。",
    "Endless problems with one solution, by length and theme.",
  ],
  trainer: [
    "ごての かちかたを、すこしずつ おぼえる。",
    "後手必勝の手順を、間隔をあけた反復で覚える。",
    "Learn gote's forced win, a few positions a day.",
  ],
  sheet: [
    "こたえつきの もんだいを いんさつする。",
    "教室で使える問題プリントを、解答つきで印刷する。",
    "Print a sheet of puzzles for a class, with its answer key.",
  ],
  heian: [
    "むかしの ほんを よみ、きまりを かえて ためす。",
    "『二中歴』を読み、ルールの解釈を切り替えて指す。",
    "Read the Nichūreki, change its rules, and play the result.",
  ],
  saved: ["のこって いる しょうぶ", "保存した対局", "Saved games"],
  moves: ["{n}て", "{n}手", "{n} {n|ply|plies}"],
  unfinished: ["とちゅう", "対局中", "In play"],
  resume: ["つづける", "続ける", "Continue"],
  remove: ["けす", "削除", "Delete"],
  removeQuestion: ["この しょうぶを けしますか？", "この対局を削除しますか？", "Delete this game?"],
  more: ["もっと みる", "さらに表示", "Show more"],
};

/** @satisfies {Record<string, Phrase>} */
export const PLAY = {
  title: ["あたらしい しょうぶ", "新しい対局", "New game"],
  game: ["しゅるい", "ゲーム", "Game"],
  opponent: ["あいて", "相手", "Opponent"],
  friend: ["ともだち", "友だち", "Friend"],
  best: ["さいきょう", "最強", "Best"],
  level: ["つよさ {n}", "レベル{n}", "Level {n}"],
  you: ["あなた", "あなた", "You"],
  side: ["あなたの てばん", "あなたの手番", "Your side"],
  handicap: ["こまおち（ごてが おとす）", "手合割（後手が落とす）", "Handicap (given by gote)"],
  even: ["ひらて", "平手", "Even"],
  clock: ["もちじかん", "持ち時間", "Clock"],
  noClock: ["なし", "なし", "None"],
  sudden: ["{main}ふん", "{main}分切れ負け", "{main} min"],
  increment: ["{main}ふん、1て {extra}びょう ふえる", "{main}分＋1手{extra}秒加算", "{main} min + {extra} s a move"],
  byoyomi: ["{main}ふん、びょうよみ {extra}びょう", "{main}分＋秒読み{extra}秒", "{main} min, then {extra} s byoyomi"],
  onlyByoyomi: ["1て {extra}びょう", "1手{extra}秒", "{extra} s a move"],
  rules: ["きまりを かえる", "ルールを変える", "Change the rules"],
  start: ["はじめる", "対局開始", "Start"],
  fromPosition: [
    "えらんだ かたちから はじめます。",
    "指定された局面から始めます。",
    "The game starts from the position that you chose.",
  ],
  alreadyOver: [
    "この かたちは もう おわって います：{outcome}。べつの かたちを えらんで ください。",
    "この局面はすでに終局しています：{outcome}。別の局面を選んでください。",
    "The game is already over in this position: {outcome}. Choose another position.",
  ],
  interrupted: ["とまって います", "中断しています", "Interrupted"],
  toMove: ["{side}の ばん", "{side}の手番", "{side} to move"],
  check: ["おうて", "王手", "Check"],
  thinking: ["かんがえちゅう…", "考慮中…", "Thinking…"],
  resign: ["とうりょう", "投了", "Resign"],
  resignQuestion: ["とうりょう しますか？", "投了しますか？", "Resign this game?"],
  declare: ["にゅうぎょく せんげん", "入玉宣言", "Declare impasse"],
  flip: ["ばんを まわす", "盤を反転", "Turn the board"],
  review: ["ふりかえる", "振り返る", "Review"],
  rematch: ["もういちど", "もう一局", "Play again"],
  record: ["きふ", "棋譜", "Moves"],
  wins: ["{side}の かち", "{side}の勝ち", "{side} wins"],
  draw: ["ひきわけ", "引き分け", "Draw"],
  outcome: ["{result}（{reason}）", "{result}（{reason}）", "{result} ({reason})"],
  faces: ["こまの かお", "駒の表示", "Pieces"],
  animals: ["どうぶつ", "どうぶつ", "Animals"],
  kanji: ["かんじ", "漢字", "Kanji"],
  moves: ["うごきつき", "動きつき", "With moves"],
};

/** @satisfies {Record<string, Phrase>} */
export const REASONS = {
  capture: ["つかまえた", "キャッチ", "capture"],
  try: ["とらい", "トライ", "try"],
  "bare-king": ["はだかの ぎょく", "裸玉", "bare king"],
  checkmate: ["つみ", "詰み", "checkmate"],
  stalemate: ["さす てが ない", "指し手なし", "stalemate"],
  repetition: ["せんにちて", "千日手", "repetition"],
  "perpetual-check": ["おうての せんにちて", "連続王手の千日手", "perpetual check"],
  impasse: ["にゅうぎょく", "入玉", "impasse"],
  resignation: ["とうりょう", "投了", "resignation"],
  time: ["じかんぎれ", "時間切れ", "time"],
  "illegal-move": ["はんそく", "反則", "illegal move"],
  forfeit: ["ふせんしょう", "不戦勝", "forfeit"],
  agreement: ["はなしあい", "合意", "agreement"],
  "move-cap": ["うちきり", "手数の上限", "move cap"],
  other: ["そのほか", "その他", "other"],
};

/** @satisfies {Record<string, Phrase>} */
export const SWITCHES = {
  promotion: ["なり", "成り", "Promotion"],
  "promotion-zone": ["なれる だんの かず", "敵陣の段数", "Ranks of the promotion zone"],
  "pawn-rank": ["ふの だん", "歩兵の段", "Rank of the pawns"],
  drops: ["もちごま", "持ち駒", "Drops"],
  "bare-king": ["はだかの ぎょく", "裸玉", "Bare king"],
  stalemate: ["さす てが ない とき", "指し手がないとき", "Having no move"],
  repetition: ["せんにちての かいすう", "千日手の回数", "Occurrences that end the game"],
  "repetition-result": ["せんにちての けっか", "千日手の結果", "Result of a repetition"],
  "perpetual-check": ["おうての せんにちて", "連続王手の千日手", "Perpetual check"],
  try: ["とらい", "トライ", "Try"],
  "last-rank-drop": ["うごけない ところに うつ", "行き所のない駒を打つ", "Dropping a piece that could never move"],
  "dead-pieces": ["うごけない ところへ すすむ", "行き所のない駒にする", "Moving to where it could never move"],
  royalty: ["ぎょくの とりかた", "玉の扱い", "The king is lost by"],
  impasse: ["にゅうぎょく せんげん", "入玉宣言", "Impasse"],
  copper: ["どうしょうの うごき", "銅将の動き", "The copper steps"],
  iron: ["てっしょうの うごき", "鉄将の動き", "The iron steps"],
  "side-mover": ["おうぎょうの うごき", "横行の動き", "The side mover steps"],
};

/** @satisfies {Record<string, Phrase>} */
export const SWITCH_VALUES = {
  optional: ["えらべる", "選べる", "Optional"],
  forced: ["かならず", "必ず成る", "Forced"],
  on: ["あり", "あり", "On"],
  off: ["なし", "なし", "Off"],
  win: ["すぐ かち", "即勝ち", "Wins at once"],
  counter: ["とりかえせば ひきわけ", "取り返せば引き分け", "Baring back draws"],
  loss: ["まけ", "負け", "Loses"],
  draw: ["ひきわけ", "引き分け", "Draws"],
  "sente-loses": ["せんての まけ", "先手の負け", "Sente loses"],
  survive: ["とられなければ かち", "取られなければ勝ち", "Must survive a move"],
  unattacked: ["きいて いなければ かち", "利きがなければ勝ち", "Must be unattacked"],
  allowed: ["できる", "できる", "Allowed"],
  forbidden: ["できない", "禁止", "Forbidden"],
  capture: ["とる", "取れば勝ち", "Capture"],
  checkmate: ["つみ", "詰めば勝ち", "Checkmate"],
  orthogonal: ["たてよこ", "縦横", "Orthogonally"],
  forward: ["まえ ちゅうしん", "前方", "Forward"],
  sideways: ["よこにも", "横にも", "Sideways too"],
  "both-ways": ["まえと うしろ", "前後", "Forward and back"],
};

/** @satisfies {Record<string, Phrase>} */
export const SETTINGS = {
  language: ["ことば", "言語", "Language"],
  browser: ["おまかせ", "ブラウザに合わせる", "As the browser"],
  children: ["こどもの がめん", "こどもの画面", "The children's side"],
  undo: ["「もどす」を つかえる", "「もどす」を使える", "Allow undo"],
  hints: ["「おしえて」を つかえる", "対局で「おしえて」を使える", "Allow hints in games"],
  warning: [
    "らいおんが あぶない ときに しらせる",
    "ライオンを取られる手の前に確認する",
    "Ask before a move that loses the lion or the game",
  ],
  sound: ["おとを ならす", "音を鳴らす", "Play sounds"],
  speech: ["ことばを よみあげる", "言葉を自動で読み上げる", "Read the words aloud"],
  animalFaces: ["どうぶつの しょうぎの こま", "どうぶつの将棋の駒", "Pieces of the animal games"],
  kanjiFaces: ["ほかの しょうぎの こま", "そのほかの将棋の駒", "Pieces of the other games"],
  display: ["みため", "表示", "Display"],
  data: ["きろく", "データ", "Your data"],
  dataNote: [
    "しょうぶと おけいこの きろくは、この たんまつの なかだけに あります。",
    "対局と学習の記録は、このブラウザの中だけに保存されます。アカウントも追跡もありません。",
    "Games and progress are kept in this browser alone. There is no account and no tracking.",
  ],
  persistent: [
    "この たんまつは、きろくを かってに けさないと やくそく しました。",
    "このブラウザは、記録を自動では消さない設定になっています。",
    "This browser has agreed not to clear them by itself.",
  ],
  mayBeEvicted: [
    "しばらく つかわないと、きろくが きえる ことが あります。はじめの がめんに ついか するか、ときどき かきだして ください。",
    "しばらく使わないと、ブラウザが記録を消すことがあります（Safariでは7日間）。ホーム画面に追加して使うか、ときどきデータを書き出してください。",
    "This browser may clear your games and progress if Kogoma goes unused; Safari does so after seven days. Add Kogoma to the home screen, or export your data now and then.",
  ],
  restore: ["きろくを よみこむ", "データを読み込む", "Import data"],
  restoreQuestion: [
    "しょうぶを くわえ、おけいこの きろくと せっていを いれかえます。",
    "対局を追加し、学習の記録と設定をファイルの内容で置き換えます。",
    "The file's games are added, and its progress and settings replace those here.",
  ],
  restored: ["よみこみました。", "読み込みました。", "Imported."],
  about: ["こごまに ついて", "小駒について", "About Kogoma"],
  authors: [
    "どうぶつしょうぎは、きたお まどかさんが きまりを、ふじた まいこさんが えを つくりました（2008ねん）。こごまは こうしきの ものでは ありません。",
    "どうぶつしょうぎは、ルールを北尾まどかさん、デザインを藤田麻衣子さんが手がけたゲームです（2008年）。小駒は非公式のソフトウェアで、公式のイラスト・盤・ロゴは使っていません。",
    "Dobutsu shogi has rules by Madoka Kitao and design by Maiko Fujita (2008). Kogoma is unofficial, and uses none of the official artwork.",
  ],
  solution: [
    "はじめて すべての こたえを しらべたのは、たなか てつろうさんです（2009ねん）。",
    "最初の完全解析は田中哲朗さんによるものです（2009年）。",
    "It was first solved by Tetsuro Tanaka (2009).",
  ],
  pictures: [
    "どうぶつの え：Twemoji（© Twitter, Inc. ほか、CC BY 4.0）",
    "どうぶつの絵：Twemoji（© Twitter, Inc. および貢献者、CC BY 4.0）",
    "The pictures are Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0.",
  ],
};

/** @satisfies {Record<string, Phrase>} */
export const OFFLINE = {
  title: ["つうしん なしで つかう", "オフラインで使う", "Use it offline"],
  unsaved: [
    "あと {megabytes}めがばいと ほぞんすると、つうしん なしで つかえます。",
    "あと{megabytes} MBを端末に保存すると、通信なしで使えます。",
    "Save {megabytes} MB more on this device, and Kogoma needs no network.",
  ],
  save: ["たんまつに ほぞんする", "オフライン用に保存", "Save for offline"],
  saving: ["ほぞんして います…", "保存しています…", "Saving…"],
  waiting: [
    "つながるのを まって います。つづきから ほぞんします。",
    "接続を待っています。つながりしだい続きから保存します。",
    "Waiting for the connection. Saving goes on from where it stopped.",
  ],
  saved: [
    "ほぞんしました。つうしん なしで つかえます。",
    "保存済みです。通信なしで使えます。",
    "Saved. Kogoma works with no network.",
  ],
  impossible: [
    "ここでは ほぞんできません。https の ばしょから ひらいて ください。",
    "保存するには、https:// のアドレスを通常のウィンドウで開いてください。",
    "To save it, open the site at an https:// address, in a window that is not private.",
  ],
  install: [
    "はじめの がめんに ついか してから、そこで ひらいて ほぞんすると べんりです。",
    "タブレットでは、ブラウザの「ホーム画面に追加」で入れたアイコンから開いて保存してください。",
    "On a tablet, first choose the browser's “Add to Home Screen”, then open Kogoma from there and save.",
  ],
};
