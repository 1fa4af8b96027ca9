/** @satisfies {Record<string, Phrase>} */
export const HEIAN = {
  title: ["へいあんしょうぎ", "平安将棋", "Heian shogi"],
  lead: [
    "わかって いるのは『にちゅうれき』の 8つの ことばだけ。よみかたを えらんで、さして みましょう。",
    "手がかりは『二中歴』の八句だけで、盤の大きさも書かれていません。読み方を選んで、実際に指してみましょう。",
    "All that we know is eight phrases in the Nichūreki, which don't even give the board's size. Choose a reading, and play it.",
  ],
  source: ["もとの ぶん", "『二中歴』", "The text"],
  endings: ["しゅうばん", "終盤の解析", "Endings"],
  study: ["じっけん", "自己対局の実験", "Study"],
  board: ["ばんの おおきさ", "盤の大きさ（筋×段）", "Board (files × ranks)"],
  silent: ["かかれて いない こと", "書かれていないこと", "Where the text is silent"],
  silentNote: [
    "もちごまや せんにちての ことは かかれて いません。",
    "取った駒を使えるか、千日手や指し手のない局面をどう扱うかは記されていません。",
    "It says nothing of captured pieces, of repetition, or of having no move.",
  ],
  usual: ["ふつうの よみかたに もどす", "標準の読みに戻す", "Usual reading"],
  computer: ["きかいと さす", "コンピュータと指す", "Play the computer"],
  friend: ["ともだちと さす", "友だちと指す", "Play a friend"],
  king: [
    "ぎょくしょうは 8ぽうへ じゆうに うごく。",
    "玉将は八方へ自在に動く。",
    "The king goes freely in the eight directions.",
  ],
  gold: [
    "きんしょうは ななめ うしろの 2ますへ いけない。",
    "金将は下の二目（斜め後ろ）へ行けない。",
    "The gold does not go to the two lower corners.",
  ],
  silver: [
    "ぎんしょうは よこと まうしろへ いけない。",
    "銀将は左右と真下へ行けない。",
    "The silver does not go left, right or down.",
  ],
  knight: [
    "けいまは まえの かどへ 1ます こえて とぶ。",
    "桂馬は前の角へ、一目を越えて跳ぶ。",
    "The knight goes to the forward corners, passing over one square.",
  ],
  lance: [
    "きょうしゃは まえへ どこまでも すすむ。",
    "香車は前方へ好きなだけ進む。",
    "The lance goes ahead as far as it likes.",
  ],
  pawn: [
    "ふひょうは ひとつの むきだけに すすむ。ならべる だんは かかれて いない。",
    "歩兵は一方へ進み、他へは行かない。何段目に並べるかは書かれていない。",
    "The pawn goes one way and no other. Where it starts is not said.",
  ],
  promotion: [
    "あいての 3だんに はいると、みな きんに なる。「みな」は「かならず」とも よめる。",
    "敵陣の三目に入れば皆金に成る。「皆」は、成りが強制だとも読める。",
    "On entering the enemy's three ranks, all become golds. “All” can be read as “must”.",
  ],
  bare: [
    "あいてを ぎょく 1まいに すれば かち。とりかえせる ときの ことは かかれて いない。",
    "敵を玉一枚にすれば勝ちとする。直後に取り返せる場合のことは書かれていない。",
    "When the enemy has only the king, that is a win. What if the king can bare back is not said.",
  ],
};

/** @satisfies {Record<string, Phrase>} */
export const ENDINGS = {
  list: ["こまの くみあわせ", "駒の組み合わせ（4枚まで）", "Endings of up to four pieces"],
  versus: ["{sente} と {gote}", "{sente} 対 {gote}", "{sente} against {gote}"],
  solvedSign: ["こたえ あり", "解析済み", "Solved"],
  waitingSign: ["しらべて いる", "解析中", "Being solved"],
  damagedSign: ["やりなおしが いる", "破損・失敗", "Damaged or failed"],
  missing: [
    "この くみあわせの こたえは まだ ありません。",
    "この組み合わせはまだ解析されていません。先に必要な小さい表も合わせて作ります。",
    "This ending is not solved yet. The smaller endings that it leads to are solved with it.",
  ],
  solve: ["いま しらべる", "今すぐ解析する", "Solve it now"],
  native: [
    "おわりの こたえを しらべるには、ぱそこんに いれた こごまが いります。",
    "終盤の完全解析には、パソコンにインストールした小駒が必要です。このサイトでは、どの局面もエンジンで検討できます。",
    "Solving endings needs the Kogoma program on a computer. On this site, the engine can analyse any position.",
  ],
  again: ["しらべなおす", "解析し直す", "Solve it again"],
  goesOn: [
    "ほかの がめんを みて いても つづきます。",
    "ほかの画面に移っても解析は続きます。",
    "It goes on while you look at something else.",
  ],
  damaged: [
    "この くみあわせの こたえが こわれて います。しらべなおすと なおります。",
    "この組み合わせの解析表が壊れています。解析し直すと直ります。",
    "The table of this ending is damaged. Solving it again mends it.",
  ],
  failed: ["こたえを つくれませんでした。", "解析表を作成できませんでした。", "Its table could not be made."],
  drops: [
    "もちごまが あると こまが へらないので、しゅうばんの こたえは ありません。",
    "持ち駒ありでは駒が減らないため、少ない駒の終盤になりません。解析表は持ち駒なしの読みにだけあります。",
    "With drops no piece ever leaves the game, so there are no small endings to solve.",
  ],
  dropsOff: ["もちごまを なしに する", "持ち駒をなしにする", "Switch drops off"],
  inexact: [
    "この きまりでは、かんぜんな こたえを だせません。",
    "この読みでは解析表の値が正確にならないため、終盤は解析しません。",
    "Under this reading a table would not be exact, so none is made.",
  ],
  switchOff: ["この きまりを もどす", "このルールを標準に戻す", "Put this rule back"],
  positions: ["せんての ばんの {n}とおり", "先手番の全{n}局面", "All {n} positions with sente to move"],
  longestWin: ["いちばん ながい かち（{n}て）", "最長の勝ち（{n}手）", "Longest win ({n})"],
  longestLoss: ["いちばん ながい まけ（{n}て）", "最長の負け（{n}手）", "Longest loss ({n})"],
  random: ["べつの かたち", "ランダムな局面", "Random position"],
  explore: ["この かたちを しらべる", "この局面を調べる", "Explore this position"],
};

/** @satisfies {Record<string, Phrase>} */
export const ENDING_STATES = {
  missing: ["こたえは まだ", "未解析", "Not solved yet"],
  waiting: ["じゅんばん まち", "順番待ち", "Waiting for its turn"],
  solving: ["しらべて います：{total}この うち {n}こめ", "解析中：{n} / {total}", "Solving table {n} of {total}"],
  solved: ["こたえ あり", "解析済み", "Solved"],
  damaged: ["こわれて いる", "破損", "Damaged"],
  failed: ["できなかった", "失敗", "Failed"],
};

/** @satisfies {Record<string, Phrase>} */
export const STUDY = {
  intro: [
    "きかいどうしで ささせて、きまりの ちがいを くらべます。",
    "選んだルールでコンピュータ同士に指させます。条件を変えて実行すると、結果が並びます。",
    "The computer plays itself under the rules that you choose. Run it again with other rules to compare.",
  ],
  strength: ["つよさ", "1手あたりの探索局面数", "Positions searched a move"],
  random: ["でたらめ", "ランダム", "Random"],
  games: ["かいすう", "対局数", "Games"],
  run: ["はじめる", "実験を始める", "Run the study"],
  stop: ["とめる", "中止", "Stop"],
  resume: ["つづける", "続きを実行", "Continue"],
  remove: ["この じっけんを けす", "この実験を削除", "Delete this study"],
  removeQuestion: ["この じっけんを けしますか？", "この実験の結果を削除しますか？", "Delete this study's results?"],
  csv: ["しょうぶの ひょう", "対局の一覧（CSV）", "Games (CSV)"],
  json: ["まとめ", "集計（JSON）", "Report (JSON)"],
  plies: ["て", "手数", "Plies"],
  figures: ["かずで みる", "数値を表示", "Show the figures"],
  progress: ["{total}かいの うち {n}かい", "{n} / {total}局", "{n} of {total} games"],
  nodes: ["1てに {n}とおり よむ", "1手 {n}局面", "{n} positions a move"],
  results: ["かちまけ（せんは 95%の はば）", "勝敗と95%信頼区間", "Results, with 95% intervals"],
  capped: ["うちきり", "打ち切り", "Move cap"],
  endings: ["おわりかた", "終わり方", "How games ended"],
  lengths: ["ながさの ちらばり", "手数の分布", "Length in plies"],
  length: ["ながさ D", "平均手数 D", "Mean length D"],
  branching: ["させる て B", "平均合法手数 B", "Branching B"],
  refinement: ["√B/D", "√B/D", "√B/D"],
  caveat: [
    "かいすうが すくないので、めやすです。",
    "少ない対局と浅い読みによる目安です。本格的な実験には kogoma study を使ってください。",
    "Few games and shallow searches give only a sketch. For a real study, use kogoma study.",
  ],
};
