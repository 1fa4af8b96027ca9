// "Save for offline". A save goes on while other screens are open.

import { card } from "../adult/parts.js";
import { button, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { OFFLINE } from "../text/adult.js";
import { canSave, saveAll, savedState } from "./offline.js";

let saving = /** @type {{saved: number, isWaiting: boolean} | null} */ (null);
/** Fires `progress` and `change`. */
const news = new EventTarget();

async function save() {
  if (saving) return;
  saving = { saved: 0, isWaiting: false };
  news.dispatchEvent(new Event("change"));
  try {
    await saveAll((saved, isWaiting) => {
      saving = { saved, isWaiting };
      news.dispatchEvent(new Event("progress"));
    });
  } finally {
    saving = null;
    news.dispatchEvent(new Event("change"));
  }
}

/** @param {AbortSignal} signal */
export function offlineCard(signal) {
  const [status, action] = [h("p", { class: "offline-status", role: "status" }), h("div")];
  const bar = h("progress", { "aria-label": t(OFFLINE.title) });

  function showProgress() {
    if (!saving) return;
    const words = t(saving.isWaiting ? OFFLINE.waiting : OFFLINE.saving);
    if (status.textContent !== words) fill(status, words);
    bar.value = saving.saved;
  }

  async function draw() {
    const state = canSave ? await savedState().catch(() => null) : null;
    if (!state) return fill(status, t(OFFLINE.impossible));
    const megabytes = Math.ceil((state.total - state.saved) / 1e6);
    const isSaved = state.missing.length === 0 && !saving;
    bar.max = state.total;
    fill(status, isSaved ? [icon("check"), t(OFFLINE.saved)] : t(OFFLINE.unsaved, { megabytes }));
    fill(action, saving ? bar : !isSaved && button("download", OFFLINE.save, save, PRIMARY));
    showProgress();
  }

  news.addEventListener("change", draw, { signal });
  news.addEventListener("progress", showProgress, { signal });
  draw();
  return card(OFFLINE.title, status, action, h("p", { class: "note" }, t(OFFLINE.install)));
}
