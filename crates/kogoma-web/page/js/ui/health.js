// Notices that belong to no screen: the connection, the store, and tables being solved.

import { ask, connection, waitingFor } from "../core/backend.js";
import { forChild, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { entries, exportAll, storeEvents, storeTrouble } from "../core/store.js";
import { pause, Task } from "../core/tasks.js";
import { IS_SITE } from "../site/edition.js";
import { CHILD_NOTICES } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { button } from "./controls.js";
import { download } from "./download.js";
import { h } from "./html.js";
import { englishDetail, notify, report } from "./notices.js";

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

/** A solve that fails is for whoever asked for the table to report. */
async function showProgress() {
  try {
    for (;;) {
      solved = (await ask("status", {})).solving;
      if (solved === null) break;
      await pause(400);
    }
  } finally {
    [following, solved] = [null, null];
  }
}

/** @param {keyof typeof CHILD_NOTICES} matter */
function words(matter) {
  return t((forChild() ? CHILD_NOTICES : COMMON)[matter]);
}

/** A request in the server's queue gets no word, so one that has been slow for this long is taken to be there. */
const QUEUED_AFTER = 2000;
let isOverdue = false;
const waiting = new Task(new AbortController().signal);

function timeAnswer() {
  isOverdue = false;
  if (IS_SITE || waitingFor() !== "answer") return waiting.stop();
  waiting.run(async (signal) => {
    await pause(QUEUED_AFTER, signal);
    isOverdue = true;
  });
}

function connectionNotice() {
  if (isOverdue) return { content: words("overdue") };
  if (waitingFor() === "queue") return { content: words("queued") };
  return waitingFor() === "connection" && { content: t(IS_SITE ? COMMON.notDownloaded : COMMON.offline), alarm: true };
}

function solvingNotice() {
  const bar = h("progress", { max: 1, value: solved });
  return solved !== null && { content: h("label", { class: "solving" }, t(COMMON.solving), bar) };
}

/** The trouble whose notice the user has closed. */
let accepted = /** @type {string | null} */ (null);

function storeNotice() {
  const trouble = storeTrouble();
  if (!trouble) accepted = null;
  if (trouble === accepted) return null;
  const rescue = !forChild() && button("download", COMMON.backup, downloadBackup);
  const close = () => {
    accepted = trouble;
  };
  return { content: [words(trouble === "full" ? "storeFull" : "storeNewer"), rescue], alarm: true, close };
}

export function watchHealth() {
  report("connection", connectionNotice);
  report("solving", solvingNotice);
  report("store", storeNotice);
  report("archive", () => entries.isPartial && !forChild() && { content: t(COMMON.storePartial), alarm: true });
  connection.addEventListener("change", () => {
    if (waitingFor() === "table") followSolve();
    timeAnswer();
    redraw();
  });
  connection.addEventListener("warning", (event) => {
    const detail = englishDetail(/** @type {CustomEvent<string>} */ (event).detail);
    if (!forChild()) notify("warning", h("div", {}, t(COMMON.tableDamaged), detail), { alarm: true });
  });
  addEventListener("storage", redraw);
  storeEvents.addEventListener("damaged", () => notify("damage", words("storeDamaged"), { alarm: true }));
}
