// Notices that belong to no screen: the connection, the store, and tables being solved.

import { IS_SITE } from "../site/edition.js";
import { COMMON } from "../text/common.js";
import { call, connection, Refusal } from "./backend.js";
import { download, h } from "./dom.js";
import { t } from "./i18n.js";
import { complain, dismiss, notify } from "./notices.js";
import { exportAll, storeEvents } from "./store.js";
import { pause } from "./tasks.js";

export function downloadBackup() {
  download("kogoma-backup.json", exportAll(), "application/json");
}

let following = /** @type {Promise<void> | null} */ (null);

/** Shows a solve's progress, and resolves when it ends. */
export function followSolve() {
  following ??= showProgress();
  return following;
}

async function showProgress() {
  const label = h("span");
  const bar = h("progress", { max: 1, value: 0 });
  try {
    for (let round = 0; ; round++) {
      const { solving, failure } = await call("status", {});
      if (solving === null && failure) complain(new Refusal("solve-failed", failure));
      if (solving === null) break;
      label.textContent = t(COMMON.solving);
      bar.value = solving;
      if (round === 0) notify("solving", h("label", { class: "solving" }, label, bar));
      await pause(400);
    }
  } finally {
    dismiss("solving");
    following = null;
  }
}

export function watchHealth() {
  let lost = false;
  connection.addEventListener("lost", () => {
    if (!lost) notify("connection", t(IS_SITE ? COMMON.notDownloaded : COMMON.offline), { alarm: true });
    lost = true;
  });
  connection.addEventListener("found", () => {
    dismiss("connection");
    lost = false;
  });
  connection.addEventListener("pending", followSolve);
  storeEvents.addEventListener("full", () => {
    const rescue = h("button", { class: "button", onclick: downloadBackup }, t(COMMON.backup));
    notify("store", [t(COMMON.storeFull), rescue], { alarm: true });
  });
  storeEvents.addEventListener("newer", () => notify("store", t(COMMON.storeNewer), { alarm: true }));
  storeEvents.addEventListener("damaged", () => notify("store", t(COMMON.storeDamaged), { alarm: true }));
}
