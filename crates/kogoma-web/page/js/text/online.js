/** @import { Proposal } from "#api" */

/** @satisfies {Record<string, Phrase>} */
export const ONLINE = {
  title: ["とおくの ひとと さす", "離れた人と指す", "Play someone far away"],
  way: ["さしかた", "対局の方法", "How"],
  link: ["つないで さす", "リンクで対局", "By link"],
  post: ["おてがみで さす", "郵便将棋", "By post"],
  linkLead: [
    "あいてに いちど しらせるだけで、さした てが すぐに とどきます。",
    "リンクを一度送るだけで、指した手がすぐ相手に届きます。登録は要りません。",
    "Send one link, and each move arrives at once. Nobody needs an account.",
  ],
  postLead: [
    "いって さす たびに、あいてに おくります。",
    "一手指すたびにリンクができるので、メッセージやメールで送ります。サーバーは使いません。",
    "Each move gives a link to send by message or mail. No server is involved.",
  ],
  needsServer: [
    "ここでは つかえません。おてがみなら させます。",
    "リンクでの対局には、インストールした小駒のサーバーが必要です。郵便将棋ならここで指せます。",
    "Play by link needs the installed Kogoma's server. Play by post works here.",
  ],
  going: ["とちゅうの しょうぶ", "進行中の対局", "Games in progress"],
  forgetQuestion: [
    "この しょうぶを けしますか？ つづきは させなく なります。",
    "この対局をこのブラウザから削除しますか？ 続きは指せなくなります。",
    "Delete this game from this browser? You won't be able to play on.",
  ],
  invite: ["あいてを よぶ", "相手を招待する", "Invite your opponent"],
  inviteLead: [
    "さいしょに ひらいた ひとが あいてに なります。",
    "最初にこのリンクを開いた人が対局相手になります。",
    "The first person to open this link takes the other seat.",
  ],
  forChild: ["あいては こども", "相手はこどもの画面で開く", "Open it on the children's side"],
  seatLink: ["あいての いりぐち", "対局相手のリンク", "Your opponent's link"],
  letWatch: ["みて もらう", "観戦してもらう", "Let others watch"],
  watchLink: ["みるだけの いりぐち", "観戦用のリンク", "A link that only watches"],
  moveLink: ["あいてに おくる もの", "相手に送るリンク", "The link to send"],
  seatTaken: ["せきは もう うまって います。", "この席はすでに埋まっています。", "That seat is already taken. "],
  watching: ["けんがくちゅうです。", "観戦中です。", "You are watching."],
  vacant: ["まだ きて いません", "入室待ち", "Not here yet"],
  yourTurn: ["あなたの ばん", "あなたの手番", "Your move"],
  sending: ["おくって います…", "送信中…", "Sending…"],
  offered: ["へんじを まって います。", "相手の返事を待っています。", "Waiting for your opponent's answer."],
  accept: ["うける", "受ける", "Accept"],
  decline: ["ことわる", "断る", "Decline"],
  withdraw: ["とりけす", "取り消す", "Withdraw"],
  toRematch: ["つぎの しょうぶへ", "次の対局へ", "To the rematch"],
  stickers: ["えを おくる", "スタンプ", "Stickers"],
  moveFirst: [
    "さすと、あいてに おくる ものが できます。",
    "指すと、相手に送るリンクができます。",
    "Make your move, and you get a link to send.",
  ],
  sendThis: [
    "これを あいてに おくって ください。",
    "このリンクを相手に送ってください。返事のリンクを開くと続きを指せます。",
    "Send this link to your opponent. Open the link that comes back to play on.",
  ],
  rethink: ["さしなおす", "送る前に指し直す", "Change my move"],
};

/** @satisfies {Record<Proposal, Phrase>} */
export const OFFERS = {
  "take-back": ["まった", "待った", "Take back"],
  draw: ["ひきわけ", "引き分け", "Draw"],
  rematch: ["もういちど", "先後を替えてもう一局", "Rematch"],
};

/** @satisfies {Record<Proposal, Phrase>} */
export const OFFERED = {
  "take-back": [
    "あいてが まったを したがって います。",
    "相手が待ったを求めています。",
    "Your opponent asks to take a move back.",
  ],
  draw: ["あいてが ひきわけに したがって います。", "相手が引き分けを提案しています。", "Your opponent offers a draw."],
  rematch: [
    "あいてが もういちど さしたがって います。",
    "相手が、先後を替えてもう一局を希望しています。",
    "Your opponent offers a rematch, with the sides exchanged.",
  ],
};

/** @satisfies {Record<string, Phrase>} */
export const SHARING = {
  code: ["よみとる もよう", "QRコード", "QR code"],
  copy: ["うつす", "リンクをコピー", "Copy the link"],
  copied: ["うつしたよ。はりつけて おくってね。", "コピーしました。", "Copied."],
  send: ["おくる", "送る", "Send"],
  network: ["つなぎかた", "ネットワーク（つながらないときは切り替え）", "Network (try another if this one fails)"],
  onlyHere: [
    "ほかの たんまつからは ひらけません。こう はじめて ください。",
    "このリンクは、いまはこのコンピューターでしか開けません。ほかの端末で開くには、次のように起動し直してください。",
    "For now this link opens only on this computer. For other devices, start again with:",
  ],
};
