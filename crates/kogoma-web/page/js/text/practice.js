/** @satisfies {Record<string, Phrase>} */
export const PUZZLES = {
  title: ["つぎの いって", "次の一手", "Puzzles"],
  length: ["ながさ（て）", "手数", "Length in plies"],
  theme: ["しゅるい", "テーマ", "Theme"],
  task: ["{side}の ばん。{n}てで かち。", "{side}番・{n}手で勝ち", "{side} wins in {n} {n|ply|plies}"],
  only: ["かてる さいしょの ては ひとつだけです。", "勝てる初手はひとつだけです。", "Only one first move wins."],
  right: ["せいかい。つづけて ください。", "正解です。続けてください。", "Right. Keep going."],
  slower: [
    "それでも かちですが、{move}より {n}て ながく なります。",
    "それでも勝ちですが、{move} より{n}手長くかかります。",
    "That wins too, but {n} plies more slowly than {move}.",
  ],
  drawn: ["{move}は ひきわけに なります。", "{move} では引き分けになります。", "{move} only draws."],
  lost: ["{move}は まけに なります。", "{move} では負けになります。", "{move} loses."],
  faulty: ["{move}は よく ありません。", "{move} は良くありません。", "{move} is a mistake."],
  reply: [
    "あいてに {reply}と さされます。もういちど。",
    "相手に {reply} と応じられます。もう一度どうぞ。",
    "Your opponent replies {reply}. Try again.",
  ],
  better: [
    "それでも よいですが、{move}なら もっと よいです。",
    "それも指せますが、{move} の方が勝ります。",
    "That will do, though {move} is better still.",
  ],
  solved: ["とけました！", "解けました！", "Solved!"],
  repeated: ["せんにちてに なりました。", "千日手になりました。", "That is a draw by repetition."],
  next: ["つぎの もんだい", "次の問題", "Next puzzle"],
  tally: [
    "とけた かず {solved}、れんぞく {streak}",
    "正解 {solved}問・連続 {streak}問",
    "{solved} solved, {streak} in a row",
  ],
};

/** @satisfies {Record<string, Phrase>} */
export const THEMES = {
  any: ["ぜんぶ", "すべて", "Any"],
  capture: ["つかまえる", "キャッチ", "Capture"],
  try: ["とらい", "トライ", "Try"],
  zugzwang: ["てづまり", "手詰まり（ツークツワンク）", "Zugzwang"],
  "far-rank-chick": ["おくに ひよこ", "最奥段のひよこ打ち", "Chick on the far rank"],
};

/** @satisfies {Record<string, Phrase>} */
export const TRAINER = {
  title: ["ごての かちかた", "後手必勝の定跡", "Gote's winning repertoire"],
  scope: ["おぼえる はんい", "覚える範囲", "Defences covered"],
  plies: ["{n}て いじょう", "{n}手以上粘る変化", "{n} plies or longer"],
  task: [
    "ごての ばん。かてる てを さして ください。",
    "後手番です。勝てる手を指してください。",
    "Gote to move. Find a move that wins.",
  ],
  right: ["せいかい。いちばん はやい かちです。", "正解です。最短の勝ちです。", "Right: the fastest win."],
  next: ["つぎへ", "次の局面", "Next position"],
  show: ["こたえを みる", "答えを見る", "Show me"],
  counts: [
    "ふくしゅう {due}、あたらしい {fresh}、おぼえた {known}",
    "復習 {due}・未学習 {fresh}・学習済み {known}",
    "{due} due, {fresh} new, {known} learnt",
  ],
  learnt: ["おぼえた わりあい", "学習済みの割合", "Share learnt"],
  rest: [
    "いまの ぶんは おわりです。つぎは {when}。",
    "今の分は終わりです。次の復習は {when} です。",
    "Nothing is due. The next review is on {when}.",
  ],
  more: ["もっと やる", "先取りして練習", "Practise anyway"],
};

/** @satisfies {Record<string, Phrase>} */
export const SHEET = {
  title: ["もんだいの いんさつ", "問題プリント", "Worksheet"],
  count: ["もんだいの かず", "問題数", "Puzzles"],
  shuffle: ["べつの もんだい", "別の問題にする", "Other puzzles"],
  print: ["いんさつ", "印刷", "Print"],
  heading: ["どうぶつしょうぎの もんだい", "どうぶつしょうぎの もんだい", "Dobutsu shogi puzzles"],
  name: ["なまえ", "なまえ", "Name"],
  task: [
    "したの ひとの ばんです。かてる さいしょの てを、やじるしで かこう。",
    "したの ひとの ばんです。かてる さいしょの てを、やじるしで かこう。",
    "The player at the bottom moves. Draw an arrow for the one move that wins.",
  ],
  length: ["{n}てで かち", "{n}てで かち", "Win in {n}"],
  key: ["こたえ", "こたえ", "Answer key"],
  figure: ["もんだい {n}の ず", "第{n}問の図", "Diagram of puzzle {n}"],
  save: ["もんだい {n}の ずを ほぞん", "第{n}問の図をSVGで保存", "Save diagram {n} as SVG"],
};
