import { COMMON, REFUSALS } from "../text/common.js";
import { Refusal } from "./backend.js";
import { h } from "./dom.js";
import { language, t } from "./i18n.js";
import { icon } from "./icons.js";
import { isAbort } from "./tasks.js";

const shown = /** @type {Map<string, HTMLElement>} */ (new Map());

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * Shows a notice in place of the last one on its topic.
 * @param {string} topic
 * @param {import("./dom.js").Child} content
 * @param {{alarm?: boolean, seconds?: number}} [options] Without `seconds` it stays until closed.
 */
export function notify(topic, content, { alarm = false, seconds } = {}) {
  dismiss(topic);
  const close = { class: "tool", "aria-label": t(COMMON.close), onclick: () => dismiss(topic) };
  const notice = h(
    "div",
    { class: alarm ? "notice alarm" : "notice", role: alarm ? "alert" : "status", "data-topic": topic },
    h("div", { class: "notice-text" }, content),
    h("button", close, icon("close")),
  );
  shown.set(topic, notice);
  document.getElementById("notices")?.append(notice);
  if (seconds) setTimeout(() => shown.get(topic) === notice && dismiss(topic), seconds * 1000);
}

/**
 * Says that something was done.
 * @param {string} text
 */
export function toast(text) {
  notify("toast", text, { seconds: 4 });
}

/**
 * Says so if some work takes long enough for the page to look stuck.
 * @template T
 * @param {Promise<T>} work
 */
export async function patiently(work) {
  const timer = setTimeout(() => notify("patience", t(COMMON.searching)), 700);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    dismiss("patience");
  }
}

/**
 * Tells the user what went wrong, in their language.
 * @param {unknown} error
 */
export function complain(error) {
  if (isAbort(error)) return;
  if (!(error instanceof Refusal)) console.error(error);
  const { code, line, message } = error instanceof Refusal ? error : new Refusal("internal", String(error));
  const phrase = /** @type {Record<string, Phrase>} */ (REFUSALS)[code] ?? REFUSALS.internal;
  const detail = message && document.body.dataset.audience !== "child" && h("small", { lang: "en" }, message);
  const folded = detail && language() !== "en" ? h("details", {}, h("summary", {}, t(COMMON.detail)), detail) : detail;
  notify("error", [t(phrase), line ? ` ${t(COMMON.line, { line })}` : null, folded], { alarm: true });
}
