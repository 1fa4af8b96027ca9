import { h } from "./dom.js";

/**
 * Asks a question in a modal dialog.
 * @template T
 * @param {string} question
 * @param {[T, import("./dom.js").Child][]} answers
 * @param {{style?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<T | null>} Null if the user backs out.
 */
export function ask(question, answers, { style = "", signal } = {}) {
  return new Promise((resolve) => {
    /** @param {T | null} value */
    const finish = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const buttons = answers.map(([value, label]) =>
      h("button", { class: "button", onclick: () => finish(value) }, label),
    );
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      {
        class: style,
        "aria-label": question,
        oncancel: () => finish(null),
        onclick: (event) => event.target === dialog && finish(null),
      },
      h("div", { class: "dialog-body" }, h("p", {}, question), h("div", { class: "row" }, buttons)),
    );
    signal?.addEventListener("abort", () => finish(null));
    document.body.append(dialog);
    dialog.showModal();
  });
}
