import { REFUSALS } from "./common.js";

/** @satisfies {Record<string, Phrase>} */
export const SITE = {
  downloading: ["こたえを とりよせちゅう", "解析データを取得中", "Fetching the answers"],
  newVersion: [
    "あたらしい こごまが とどきました。きろくは そのまま のこります。",
    "新しい版があります。記録は引き継がれます。",
    "A new version is ready. Your games are kept.",
  ],
  update: ["あたらしく する", "更新する", "Update"],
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
  retry: ["もういちど ためす", "もう一度試す", "Try again"],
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

/** @satisfies {Record<string, Phrase>} */
export const SAVE_FAILURES = {
  unreachable: [
    "つながりません。つうしんを たしかめて ください。",
    "サイトにつながりません。通信を確認してください。",
    "The site can't be reached. Check the connection.",
  ],
  silent: [
    "まっても へんじが ありません。つうしんを たしかめて ください。",
    "応答がなく、時間切れになりました。通信を確認してください。",
    "The download timed out, because nothing came. Check the connection.",
  ],
  "sign-in": [
    "べつの がめんが とどきました。わいふぁいの てつづきを すませて ください。",
    "ファイルの代わりに別のページが届きました。Wi-Fiへのログインが必要かもしれません。別のタブでログインしてください。",
    "A web page came in place of the file. The Wi-Fi may need you to sign in; do that in another tab.",
  ],
  forbidden: [
    "ことわられました（{status}）。つうしんの かかりの ひとに きいて ください。",
    "サイトかネットワークのフィルターに拒否されました（HTTP {status}）。管理者に相談するか、別のネットワークを使ってください。",
    "The site, or a filter on this network, refused the download (HTTP {status}). Ask who runs it, or use another network.",
  ],
  "host-fault": [
    "むこうの ちょうしが わるいようです（{status}）。あとで ためして ください。",
    "サイトのサーバーで問題が起きています（HTTP {status}）。しばらくしてから試してください。",
    "The site's server has a problem (HTTP {status}). Try again later.",
  ],
  outdated: REFUSALS.outdated,
  damaged: REFUSALS.damaged,
  "no-room": [
    "いれる ばしょが たりません。",
    "端末の空き容量が足りません。",
    "This device has no room to save it all.",
  ],
};
