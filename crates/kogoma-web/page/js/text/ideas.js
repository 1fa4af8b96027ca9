// What a child is told of each stop on the map. No katakana here, and so no long-vowel mark either.

/**
 * @typedef {object} Telling
 * @property {Phrase} title
 * @property {Phrase} show Said before the example is played.
 * @property {Phrase} task
 * @property {Phrase} moral Said after a right move, in a problem or in her own game.
 */

/** @type {Phrase} */
const SAFE_TO_TAKE = ["とりかえされないから、ただで もらえるね。", "Nobody can catch you back, so it is free."];
/** @type {Phrase} */
const NO_WAY_OUT = ["にげる ところが ないのが「つみ」だよ。", "No way out: that is checkmate."];
/** @type {Phrase} */
const MATE_NOW = ["いっかいの おうてで、つみに しよう。", "Make checkmate in one move."];
/** @type {Phrase} */
const CHECK_THEN_MATE = ["おうて、また おうてで、つみに しよう。", "Check, and check again for checkmate."];
/** @type {Phrase} */
const DRIVEN = ["おうてで おいかけると、つみに できるね。", "One check after another leaves no way out."];

/** @satisfies {Record<string, Telling>} */
export const IDEAS = {
  catch: {
    title: ["つかまえる", "ライオンを取る", "Catch the lion"],
    show: [
      "まず、あいての らいおんを みよう。とどく なかまは いるかな？",
      "Look at their lion first. Can anyone reach it?",
    ],
    task: ["あいての らいおんを つかまえよう。", "Catch their lion."],
    moral: ["らいおんに とどいたら、すぐ つかまえよう。", "When you can reach the lion, catch it at once."],
  },
  free: {
    title: ["ただどり", "ただの駒を取る", "Free pieces"],
    show: ["だれも まもって いない こまが あるよ。みてて。", "Nobody is guarding that piece. Watch."],
    task: ["だれも まもって いない こまを つかまえよう。", "Catch a piece that nobody guards."],
    moral: SAFE_TO_TAKE,
  },
  run: {
    title: ["にげる", "ライオンを逃がす", "Run, lion!"],
    show: ["らいおんが ねらわれて いるよ。にげなくちゃ！", "Your lion is in danger. It has to run!"],
    task: ["らいおんを あんぜんな ところへ にがそう。", "Move your lion somewhere safe."],
    moral: ["だれも とどかない ところなら あんしんだね。", "Your lion is safe where nobody can reach it."],
  },
  goal: {
    title: ["ごおる", "トライする", "The goal"],
    show: ["ごおるは すぐ そこ。つかまらない ますは どこかな？", "The goal is one step away. Which square is safe?"],
    task: ["つかまらない ごおるに はいろう。", "Step into the goal where it is safe."],
    moral: ["あんぜんな ごおるに はいれば かちだね。", "A safe step into the goal wins the game."],
  },
  "strike-back": {
    title: ["やりかえす", "王手した駒を取る", "Catch it first"],
    show: [
      "らいおんが ねらわれて いるよ。でも、にげなくても いいんだ。",
      "Your lion is in danger, but it needn't run.",
    ],
    task: ["らいおんを ねらって いる こまを つかまえよう。", "Catch the piece that is after your lion."],
    moral: ["さきに つかまえれば、もう こわくないね。", "Catch it first, and the danger is gone."],
  },
  escape: {
    title: ["にがす", "狙われた駒を逃がす", "Save a friend"],
    show: ["なかまが ねらわれて いるよ。たすけて あげよう。", "One of your friends is in danger. Let's help."],
    task: ["ねらわれて いる なかまを にがそう。", "Move your friend out of danger."],
    moral: ["ねらわれたら、にがして あげようね。", "A friend in danger can step away."],
  },
  careful: {
    title: ["よく みる", "取られない手を選ぶ", "Look first"],
    show: ["うごく まえに よく みよう。そこは つかまらないかな？", "Look before you move. Could you be caught there?"],
    task: ["だれも つかまらないように うごこう。", "Find a move that keeps everyone safe."],
    moral: ["よく みたから、みんな ぶじだね。", "You looked first, and everyone is safe."],
  },
  guard: {
    title: ["まもる", "駒にひもをつける", "Guard a friend"],
    show: [
      "なかまが ねらわれて いるよ。ほかの なかまで まもろう。",
      "A friend is in danger. Another friend can guard it.",
    ],
    task: ["ねらわれて いる なかまを、うごかさないで まもろう。", "Guard your friend. Let it stay where it is."],
    moral: ["まもって いれば、とられても とりかえせるね。", "If they catch it now, you catch them back."],
  },
  hen: {
    title: ["にわとり", "にわとりを作る", "Make a hen"],
    show: ["ひよこが いちばん おくまで あと いっぽだよ。", "Your chick is one step from the far end."],
    task: ["ひよこを にわとりに しよう。", "Turn your chick into a hen."],
    moral: ["にわとりは ひよこより ずっと つよいよ。", "A hen is much stronger than a chick."],
  },
  "stop-try": {
    title: ["とおせんぼ", "トライを防ぐ", "Stop the lion"],
    show: ["たいへん！ あいての らいおんが ごおるしそうだよ。", "Look out! Their lion is about to reach its goal."],
    task: ["あいての らいおんの ごおるを とめよう。", "Stop their lion from reaching its goal."],
    moral: ["ごおるを みはれば、はいって こられないね。", "Watch the goal, and their lion can't come in."],
  },
  block: {
    title: ["おいて とめる", "打ってトライを防ぐ", "Drop to block"],
    show: [
      "あいてが ごおるしそう！ てもとの なかまの でばんだよ。",
      "Their lion is near its goal! The friend in your hand can help.",
    ],
    task: ["てもとの なかまを おいて、ごおるを とめよう。", "Put down a friend from your hand to stop their lion."],
    moral: ["てもとの なかまは、すぐに かけつけられるね。", "A friend in your hand can get there at once."],
  },
  "drop-attack": {
    title: ["おいて ねらう", "打って攻める", "Drop to attack"],
    show: [
      "てもとの なかまを おいて、あいての こまを ねらうよ。",
      "A friend from your hand can go after their pieces.",
    ],
    task: [
      "てもとの なかまを おいて、つぎに こまを つかまえよう。",
      "Put down a friend from your hand, then catch a piece.",
    ],
    moral: ["いい ところに おくと、こまが もらえるね。", "The right square wins you a piece."],
  },
  fork: {
    title: ["ふたつ ねらう", "両取り", "Two at once"],
    show: ["いちどに ふたつ ねらうと、どうなるかな？", "What happens if you go after two at once?"],
    task: ["いちどに ふたつの こまを ねらおう。", "Go after two pieces at once."],
    moral: ["ふたつ ねらえば、どちらかは つかまえられるね。", "Go after two, and only one can get away."],
  },
  "mate-one": {
    title: ["つみ", "1手詰め", "Mate in one"],
    show: ["らいおんを ねらうよ。にげる ところは あるかな？", "Let's go after their lion. Has it anywhere to run?"],
    task: ["にげられないように、らいおんを ねらおう。", "Go after their lion so that it can't get away."],
    moral: NO_WAY_OUT,
  },
  "stop-mate": {
    title: ["つみを ふせぐ", "詰みを防ぐ", "See it coming"],
    show: ["あいてが こう きたら、らいおんは にげられないよ。", "If they make this move, your lion can't get away."],
    task: ["つぎに つみに されそう！ らいおんを まもろう。", "They are planning checkmate. Keep your lion safe."],
    moral: ["あいての ねらいが わかれば、ふせげるね。", "When you see their plan, you can stop it."],
  },
  race: {
    title: ["かけっこ", "トライの競走", "Race to the goal"],
    show: [
      "ごおるまで あと 2ほ。だれにも とめられない みちが あるよ。",
      "Two steps to the goal, and there is a way that nobody can stop.",
    ],
    task: ["らいおんを すすめて、さきに ごおるしよう。", "Walk your lion to the goal, and get there first."],
    moral: ["みちが あいて いたら、らいおんで はしろう。", "When the way is clear, run for the goal."],
  },
  "mate-three": {
    title: ["おいかけて つみ", "3手詰め", "Mate in three"],
    show: ["らいおんを ねらって、にげたら また ねらうよ。", "Go after their lion. When it answers, go after it again."],
    task: ["らいおんを 2かい つづけて ねらって、つかまえよう。", "Go after their lion twice in a row, then catch it."],
    moral: ["つづけて ねらうと、にげる ところが なくなるね。", "Keep after the lion, and it runs out of room."],
  },
  dog: {
    title: ["いぬ", "Dog"],
    show: [
      "いぬは にわとりと おなじ。ななめ うしろには いけないよ。",
      "The dog moves like the hen: any way but the back corners.",
    ],
    task: ["いぬで、ただの こまを つかまえよう。", "Catch a free piece with your dog."],
    moral: SAFE_TO_TAKE,
  },
  cat: {
    title: ["ねこ", "Cat"],
    show: ["ねこは ななめと、まえに すすめるよ。", "The cat steps to the corners, or straight ahead."],
    task: ["ねこで、ただの こまを つかまえよう。", "Catch a free piece with your cat."],
    moral: SAFE_TO_TAKE,
  },
  promote: {
    title: ["なる", "成る", "Promote"],
    show: [
      "おくの 2だんに はいると、ひよこと ねこは へんしん できるよ。",
      "In the far two rows, chicks and cats can promote.",
    ],
    task: ["つかまらない ところで なろう。", "Promote a piece where it is safe."],
    moral: ["なると、いぬと おなじ うごきに なるよ。", "Once promoted, it moves like the dog."],
  },
  check: {
    title: ["おうて", "王手", "Check"],
    show: ["あいての らいおんを ねらう ことを「おうて」と いうよ。", "Going after their lion is called check."],
    task: ["つかまらないように、おうてを しよう。", "Give check without being caught."],
    moral: ["おうて！ あいては らいおんを まもらなくちゃ。", "Check! Now they must save their lion."],
  },
  uncheck: {
    title: ["おうてを ふせぐ", "王手を防ぐ", "Out of check"],
    show: [
      "おうてを されたら、かならず らいおんを まもる きまりだよ。",
      "When you are in check, you must save your lion. That is the rule.",
    ],
    task: ["おうてだよ！ らいおんを たすけよう。", "Check! Save your lion."],
    moral: ["にげても、つかまえても、おうては ふせげるね。", "Run away or catch the attacker: both end a check."],
  },
  checkmate: {
    title: ["いってづめ", "1手詰め", "Checkmate"],
    show: [
      "ここには ごおるが ないよ。にげられない おうてで かとう。",
      "There is no goal here. You win with a check that can't be escaped.",
    ],
    task: MATE_NOW,
    moral: NO_WAY_OUT,
  },
  "two-chicks": {
    title: ["ひよこは 1わ", "二歩", "One chick a column"],
    show: [
      "じぶんの ひよこが いる たての れつには、ひよこを おけないよ。",
      "You may not drop a chick in a column that has one of yours.",
    ],
    task: ["ひよこを おける ほしは どれかな？", "Which star may your chick go on?"],
    moral: ["ひよこは、たての れつに 1わ だけだね。", "One of your chicks in each column, and no more."],
  },
  "drop-mate": {
    title: ["ひよこの きまり", "打ち歩詰め", "No chick-drop mate"],
    show: [
      "ひよこを おいて つみに するのは だめ。ほかの てを さがすよ。",
      "Dropping a chick for checkmate is not allowed. Find another way.",
    ],
    task: ["ひよこを おかないで、つみに しよう。", "Make checkmate without dropping your chick."],
    moral: ["きまりを まもって、つみに できたね。", "Checkmate, and by the rules!"],
  },
  "checkmate-three": {
    title: ["さんてづめ", "3手詰め", "Mate in three"],
    show: [
      "おうてで おいかけて、つぎの おうてで つみに するよ。",
      "The first check chases the lion, and the second is checkmate.",
    ],
    task: CHECK_THEN_MATE,
    moral: DRIVEN,
  },
  rabbit: {
    title: ["うさぎ", "Rabbit"],
    show: [
      "うさぎは ふたつ まえの となりへ ぴょん！ とびこす ことも できるよ。",
      "The rabbit hops two forward and one aside, over anyone in the way.",
    ],
    task: ["うさぎで、ただの こまを つかまえよう。", "Catch a free piece with your rabbit."],
    moral: SAFE_TO_TAKE,
  },
  boar: {
    title: ["いのしし", "Boar"],
    show: [
      "いのししは まえに どこまでも はしるよ。うしろには もどれないよ。",
      "The boar runs straight ahead, as far as it likes, and never back.",
    ],
    task: ["いのししで、ただの こまを つかまえよう。", "Catch a free piece with your boar."],
    moral: SAFE_TO_TAKE,
  },
  giraffe: {
    title: ["もりの きりん", "森のきりん", "Big giraffe"],
    show: [
      "もりの きりんは、たてと よこに どこまでも いけるよ。",
      "In the wood, the giraffe runs straight or sideways as far as it likes.",
    ],
    task: ["きりんで、とおくの ただの こまを つかまえよう。", "Catch a free piece from far away with your giraffe."],
    moral: SAFE_TO_TAKE,
  },
  elephant: {
    title: ["もりの ぞう", "森のぞう", "Big elephant"],
    show: [
      "もりの ぞうは、ななめに どこまでも いけるよ。",
      "In the wood, the elephant runs to the corners as far as it likes.",
    ],
    task: ["ぞうで、とおくの ただの こまを つかまえよう。", "Catch a free piece from far away with your elephant."],
    moral: SAFE_TO_TAKE,
  },
  "dead-drop": {
    title: ["いきどまり", "行き所のない駒", "Dead ends"],
    show: [
      "もう まえに すすめない ところには、こまを おけないよ。",
      "You may not drop a piece where it could never move again.",
    ],
    task: ["てもとの こまを おける ほしは どれかな？", "Which star may the piece in your hand go on?"],
    moral: ["そこなら、まだ まえに すすめるね。", "From there it can still go forward."],
  },
  shield: {
    title: ["あいごま", "合駒", "Block a check"],
    show: [
      "とおくからの おうては、あいだに なかまを おいて ふせげるよ。",
      "You can block a check from far away by dropping a friend in between.",
    ],
    task: ["あいだに なかまを おいて、おうてを ふせごう。", "Drop a friend in between to block the check."],
    moral: ["なかまが かべに なって くれたね。", "Your friend makes a wall."],
  },
  "forest-mate": {
    title: ["もりの いってづめ", "森の1手詰め", "Mate in the wood"],
    show: ["とおくの なかまも、つみを てつだって くれるよ。", "Friends can help with checkmate from far away."],
    task: MATE_NOW,
    moral: NO_WAY_OUT,
  },
  "forest-mate-three": {
    title: ["もりの さんてづめ", "森の3手詰め", "Three in the wood"],
    show: ["なかまと ちからを あわせて、おうてを つづけるよ。", "Your friends work together, one check after another."],
    task: CHECK_THEN_MATE,
    moral: DRIVEN,
  },
  "gold-silver": {
    title: ["きんと ぎん", "金と銀", "Gold and silver"],
    show: [
      "いぬは「きん」、ねこは「ぎん」に なるよ。うごきは おなじ。",
      "The dog becomes the gold, and the cat the silver. They move as before.",
    ],
    task: ["きんか ぎんで、ただの こまを つかまえよう。", "Catch a free piece with your gold or silver."],
    moral: SAFE_TO_TAKE,
  },
  "knight-lance": {
    title: ["けいまと きょうしゃ", "桂馬と香車", "Knight and lance"],
    show: [
      "うさぎは「けいま」、いのししは「きょうしゃ」に なるよ。",
      "The rabbit becomes the knight, and the boar the lance.",
    ],
    task: ["けいまか きょうしゃで、ただの こまを つかまえよう。", "Catch a free piece with your knight or lance."],
    moral: SAFE_TO_TAKE,
  },
  "rook-bishop": {
    title: ["ひしゃと かく", "飛車と角", "Rook and bishop"],
    show: [
      "きりんは「ひしゃ」、ぞうは「かく」に なるよ。",
      "The giraffe becomes the rook, and the elephant the bishop.",
    ],
    task: ["ひしゃか かくで、ただの こまを つかまえよう。", "Catch a free piece with your rook or bishop."],
    moral: SAFE_TO_TAKE,
  },
  "shogi-mate": {
    title: ["つめしょうぎ", "詰将棋（1手）", "Shogi mates"],
    show: ["らいおんは「ぎょく」、ひよこは「ふ」に なるよ。", "The lion becomes the king, and the chick the pawn."],
    task: MATE_NOW,
    moral: NO_WAY_OUT,
  },
  "shogi-mate-three": {
    title: ["さいごの もんだい", "詰将棋（3手）", "The last stop"],
    show: ["ほんものの しょうぎの こまで、さんてづめに ちょうせん！", "Now a mate in three, with real shogi pieces!"],
    task: CHECK_THEN_MATE,
    moral: DRIVEN,
  },
};
