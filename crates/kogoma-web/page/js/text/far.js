// For children, so with no katakana and no long-vowel mark.

/** @import { Proposal, Sticker } from "#api" */

/** @satisfies {Record<string, Phrase>} */
export const FAR = {
  far: ["とおくの ひとと", "Someone far away"],
  farShort: ["とおく", "Far away"],
  club: ["くらぶ", "Club"],
  title: ["とおくの ひとと あそぼう", "Play someone far away"],
  link: ["つないで あそぶ", "Play together now"],
  post: ["おてがみで あそぶ", "Play by letter"],
  clock: ["とけい", "Clock"],
  minutes: ["{n}ふん", "{n} min"],
  showThis: ["これを あいてに おくってね", "Send this to your friend"],
  askAdult: [
    "ほかの たんまつで ひらくには、おとなの ひとに たのんでね。",
    "To open it on another device, ask a grown-up.",
  ],
  waitingForThem: ["あいてを まって いるよ", "Waiting for them to come"],
  theirTurn: ["あいての ばんだよ。", "It's their turn."],
  colourWon: ["{side}の かち！", "{side} wins!"],
  gone: ["この しょうぶは もう ないよ。", "This game isn't here any more."],
  notYet: ["まだ とどいて いないよ。すこし まってね。", "Your move hasn't arrived yet. Wait a little."],
  sticker: ["きもち", "Sticker"],
  whichSticker: ["どれを おくる？", "Which will you send?"],
  wish: ["おねがい", "Ask"],
  whichWish: ["どう したい？", "What would you like?"],
  takeBack: ["もどしたい", "Take back"],
  draw: ["ひきわけ", "Draw"],
  resign: ["まいった", "Give up"],
  resignQuestion: ["まけに なるよ。いいの？", "You will lose this game. Are you sure?"],
  playOn: ["つづける", "Play on"],
  asking: ["あいてに きいて いるよ。", "We're asking them."],
  yes: ["いいよ", "Yes"],
  no: ["だめ", "No"],
  letter: ["おくる", "Send"],
  sendLetter: ["おてがみを おくろう", "Send your letter"],
  toBoard: ["ばんを みる", "See the board"],
};

/** @satisfies {Record<Proposal, Phrase>} */
export const FAR_OFFERED = {
  "take-back": ["あいてが 「もどしたい」って。いい？", "May they take their move back?"],
  draw: ["あいてが 「ひきわけに しよう」って。いい？", "Shall we call it a draw?"],
  rematch: ["あいてが 「もういちど」って。あそぶ？", "Will you play again?"],
};

/** @satisfies {Record<string, Phrase>} */
export const FAR_REASONS = {
  resignation: ["「まいった」で おしまい。", "One side gave up."],
  time: ["じかんが なくなったよ。", "Time ran out."],
  teacher: ["せんせいが おしまいに したよ。", "The teacher ended this game."],
};

/** @satisfies {Record<Sticker, Phrase>} */
export const STICKERS = {
  hello: ["よろしく", "Hello"],
  clap: ["すごい", "Well played"],
  surprise: ["びっくり", "Wow"],
  think: ["ううん", "Hmm"],
  thanks: ["ありがとう", "Thank you"],
};
