// Notices that belong to no screen: the connection, the store, and tables being solved.

import { ask, connection, Refusal, waitingFor } from "../core/backend.js";
import { forChild, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { exportAll, storeEvents } from "../core/store.js";
import { pause } from "../core/tasks.js";
import { IS_SITE } from "../site/edition.js";
import { COMMON } from "../text/common.js";
import { button } from "./controls.js";
import { download } from "./download.js";
import { h } from "./html.js";
import { complain, notify, report } from "./notices.js";

export function downloadBackup() {
  download("kogoma-backup.json", exportAll(), "application/json");
}

let following = /** @type {Promise<void> | null} */ (null);
let solved = /** @type {number | null} */ (null);

/** Shows a solve's progress, and resolves when it ends. */
export function followSolve() {
  following ??= showProgress();
  return following;
}

async function showProgress() {
  try {
    for (;;) {
      const { solving, failure } = await ask("status", {});
      if (solving === null && failure && solved !== null && !forChild()) complain(new Refusal("solve-failed", failure));
      solved = solving;
      if (solving === null) break;
      await pause(400);
    }
  } finally {
    following = null;
  }
}

export function watchHealth() {
  connection.addEventListener("change", () => {
    if (waitingFor() === "table") followSolve();
    redraw();
  });
  report("connection", () => {
    if (waitingFor() === "queue") return { content: t(COMMON.queued) };
    return (
      waitingFor() === "connection" && { content: t(IS_SITE ? COMMON.notDownloaded : COMMON.offline), alarm: true }
    );
  });
  report(
    "solving",
    () =>
      solved !== null && {
        content: h("label", { class: "solving" }, t(COMMON.solving), h("progress", { max: 1, value: solved })),
      },
  );
  addEventListener("storage", redraw);
  storeEvents.addEventListener("full", () =>
    notify("store", [t(COMMON.storeFull), button(null, COMMON.backup, downloadBackup)], { alarm: true }),
  );
  storeEvents.addEventListener("newer", () => notify("store", t(COMMON.storeNewer), { alarm: true }));
  storeEvents.addEventListener("damaged", () => notify("store", t(COMMON.storeDamaged), { alarm: true }));
}
