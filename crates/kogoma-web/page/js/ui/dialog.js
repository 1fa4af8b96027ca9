// The one question that may be open. It ends with its screen.

import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { COMMON } from "../text/common.js";
import { h } from "./html.js";

/** @import {Child} from "./html.js" */

let open = /** @type {{view: () => Child, cancel: () => void} | null} */ (null);
let asked = 0;

/**
 * Asks a question in a modal dialog.
 * @template T
 * @param {string} question
 * @param {(readonly [T, Child])[]} answers
 * @param {{style?: string, signal?: AbortSignal}} [options] The signal withdraws the question.
 * @returns {Promise<T | null>} Null if the user backs out.
 */
export function askUser(question, answers, { style = "", signal } = {}) {
  closeDialog();
  const key = `question ${asked++}`;
  return new Promise((resolve) => {
    /** @param {T | null} value */
    const finish = (value) => {
      if (open?.view !== view) return;
      // Closing gives the focus back; removing would not.
      document.querySelector("dialog")?.close();
      open = null;
      resolve(value);
      redraw();
    };
    const buttons = answers.map(([value, label]) =>
      h("button", { class: "button", onclick: () => finish(value) }, label),
    );
    /** @returns {Child} */
    const view = () =>
      h(
        "dialog",
        {
          key,
          class: style,
          "aria-label": question,
          after: (dialog) => open?.view === view && !dialog.open && dialog.showModal(),
          oncancel: () => finish(null),
          onclick: (event, dialog) => event.target === dialog && finish(null),
        },
        h("div", { class: "dialog-body" }, h("p", {}, question), h("div", { class: "row" }, buttons)),
      );
    open = { view, cancel: () => finish(null) };
    signal?.addEventListener("abort", open.cancel);
    redraw();
  });
}

/**
 * Asks before something that can't be undone.
 * @param {Phrase} question
 * @param {Phrase} deed
 * @param {AbortSignal} [signal]
 */
export async function confirmed(question, deed, signal) {
  /** @type {[boolean, string][]} */
  const answers = [
    [false, t(COMMON.cancel)],
    [true, t(deed)],
  ];
  return (await askUser(t(question), answers, { signal })) === true;
}

export function closeDialog() {
  open?.cancel();
}

export function dialogView() {
  return open?.view();
}
