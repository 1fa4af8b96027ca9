// The course's words. A child's have no katakana, and so no long-vowel mark either.

/** @satisfies {Record<string, Phrase>} */
export const COURSE = {
  title: ["ぼうけん", "Adventure"],
  map: ["ちずに もどる", "Back to the map"],
  nextStop: ["つぎは ここ", "Next stop"],
  comesBack: ["もういちど やろう", "Practise again"],
  stars: ["ほし {n}こ", "{n} {n|star|stars}"],
  watch: ["みる", "Watch"],
  example: ["おてほん", "Show me"],
  tryIt: ["やってみる", "My turn"],
  instead: ["じゃあ、これは どうかな？", "How about this instead?"],
  goOn: ["いいね！ つぎは どうする？", "Good! What comes next?"],
  newStar: ["ほしを もらったよ！", "You get a star!"],
  why: ["どうして？", "Why?"],
  best: ["いい て", "Best move"],
  whyTitle: ["しょうぶを ふりかえる", "Looking back"],
  lookBack: ["ここまで もどって みよう。", "Let's go back to here."],
  findBetter: ["もっと いい てを さがして みよう。", "Can you find a better move?"],
  foundBetter: ["そう！ そのほうが いいね。", "Yes! That is better."],
  goodMove: ["いい てだったね！", "What a good move!"],
  noMistake: ["おおきな しっぱいは なかったよ。", "You made no big mistakes."],
  wellFought: ["さいごまで よく がんばったね。", "You kept going to the end. Well done!"],
  practise: ["れんしゅう", "Practise"],
  back: ["もどる", "Back"],
};

/** @satisfies {Record<string, Phrase>} */
export const LANDS = {
  meadow: ["はらっぱ", "Meadow"],
  mountain: ["やまみち", "山道", "Mountain"],
  village: ["ごろごろの むら", "ごろごろの村", "Goro-goro Village"],
  wood: ["おおきな もり", "おおきな森", "Greenwood"],
  castle: ["しょうぎの おしろ", "将棋のお城", "Shogi Castle"],
};

/**
 * What is wrong with a move. `{king}` is the lion, under whichever name it has.
 * @satisfies {Record<string, Phrase>}
 */
export const FLAWS = {
  "lion-left": ["そこだと {piece}に {king}が つかまっちゃうね。", "After that, their {piece} catches your {king}."],
  "try-allowed": ["あいての {king}に ごおるされちゃうね。", "After that, their {king} gets to its goal."],
  "mate-allowed": ["そうすると、{king}が にげられなく なっちゃうね。", "After that, your {king} can't get away."],
  "piece-left": ["そうすると、{piece}が つかまっちゃうね。", "After that, your {piece} gets caught."],
  "fork-allowed": [
    "ふたつ ねらわれて、{piece}が つかまっちゃうね。",
    "They go after two at once, and catch your {piece}.",
  ],
  "capture-missed": [
    "ここで {piece}を ただで つかまえられたよ。",
    "Here you could have caught their {piece} for free.",
  ],
  "gets-away": ["おしい！ あいての {king}が たすかっちゃったね。", "Nearly! Their {king} is safe for now."],
  slower: ["それも いい て！ でも、もっと はやく かてるよ。", "That is good too, but there is a quicker way to win."],
  "beside-the-point": ["ほかに もっと いい てが あるよ。", "There is a better move here."],
  "two-chicks": ["その れつには、もう きみの {pawn}が いるよ。", "You have a {pawn} in that column already."],
  "dead-drop": ["そこに おくと、もう うごけないよ。", "It could never move from there."],
  "drop-mate": ["{pawn}を おいて つみに するのは だめなんだ。", "Dropping a {pawn} for checkmate is not allowed."],
  "in-check": [
    "そこも ねらわれて いるから、{king}は いけないよ。",
    "Your {king} may not go there. It would be in check.",
  ],
};

/**
 * A win that was missed, by its idea.
 * @satisfies {Record<string, Phrase>}
 */
export const MISSED_WINS = {
  catch: ["ここで あいての らいおんを つかまえられたよ！", "Here you could have caught their lion!"],
  goal: ["ここで ごおるに はいれたよ！", "Here you could have stepped into the goal!"],
  race: ["こう すすめば、さきに ごおるできたよ！", "This move would have got you to the goal first!"],
  "mate-one": [
    "こう ねらえば、らいおんは にげられなかったよ！",
    "After this move, their lion could not have got away!",
  ],
  checkmate: ["こう すれば、つみだったよ！", "This move would have been checkmate!"],
};

/**
 * For the grown-up.
 * @satisfies {Record<string, Phrase>}
 */
export const REPORT = {
  learnt: ["ぼうけんで おぼえた こと", "ぼうけんで学んだこと", "Learnt in the Adventure"],
  share: ["{total}この うち {n}こ", "{n} / {total}", "{n} of {total}"],
  next: ["つぎは「{title}」です。", "次は「{title}」です。", "Next: {title}."],
  missing: ["よく みのがす こと", "よく見落とすこと", "Keeps missing"],
  inGames: [
    "さいきんの {total}きょくの うち {n}きょく",
    "最近の{total}局のうち{n}局",
    "in {n} of the last {total} {total|game|games}",
  ],
  noGames: [
    "こんぴゅうたとの しょうぶが おわると、ここに でます。",
    "コンピューターとの対局が終わると、ここに表示されます。",
    "This fills in after a game against the computer.",
  ],
  nothingMissed: [
    "さいきんの しょうぶに みのがしは ありません。",
    "最近の対局に見落としはありません。",
    "Nothing was overlooked in the latest games.",
  ],
  details: ["ひとつずつ みる", "項目ごとに見る", "Idea by idea"],
  idea: ["こうもく", "項目", "Idea"],
  stars: ["ほし", "星", "Stars"],
  unaided: ["ひとりで できた かず", "自力で正解", "Right first time"],
  sheet: ["ぷりんと", "プリント", "Worksheet"],
  sheetFor: ["「{title}」の ぷりんと", "「{title}」のプリント", "Worksheet: {title}"],
  certificate: ["しょうじょう", "賞状", "Certificate"],
};
