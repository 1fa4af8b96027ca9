// Notices stand in a strip of their own below the screen. One that is posted ends with its screen at the latest;
// one that reports a state of affairs is drawn from that state, and so ends with it.

import { Refusal } from "../core/backend.js";
import { forChild, language, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { isAbort } from "../core/tasks.js";
import { CHILD_REFUSALS } from "../text/child.js";
import { COMMON, REFUSALS } from "../text/common.js";
import { button, tool } from "./controls.js";
import { classes, h } from "./html.js";

/** @import {Child} from "./html.js" */
/** @typedef {{content: Child, alarm?: boolean, close?: () => unknown}} Notice */

const posted = /** @type {Map<string, Notice>} */ (new Map());
const reporters = /** @type {Map<string, () => Notice | false | null | undefined>} */ (new Map());

/**
 * Shows a notice on every screen for as long as `reporter` gives one.
 * @param {string} topic
 * @param {() => Notice | false | null | undefined} reporter
 */
export function report(topic, reporter) {
  reporters.set(topic, reporter);
  redraw();
}

/**
 * Posts a notice in place of the last one on its topic.
 * @param {string} topic
 * @param {Child} content
 * @param {{alarm?: boolean, seconds?: number, signal?: AbortSignal}} [options] The signal is its cause's.
 */
export function notify(topic, content, { alarm = false, seconds, signal } = {}) {
  const notice = { content, alarm, close: () => posted.get(topic) === notice && dismiss(topic) };
  posted.set(topic, notice);
  if (seconds) setTimeout(notice.close, seconds * 1000);
  signal?.addEventListener("abort", notice.close);
  redraw();
}

/** @param {string} topic */
export function dismiss(topic) {
  if (posted.delete(topic)) redraw();
}

export function dismissAll() {
  posted.clear();
}

/**
 * Says that something was done.
 * @param {string} text
 */
export function toast(text) {
  notify("toast", text, { seconds: 4 });
}

/**
 * Says that something was done, and offers to take it back.
 * @param {string} text
 * @param {() => unknown} undo
 * @param {AbortSignal} [signal] Withdraws the offer.
 */
export function offerUndo(text, undo, signal) {
  const takeBack = () => {
    dismiss("undo");
    return undo();
  };
  notify("undo", [h("span", {}, text), button("undo", COMMON.takeBack, takeBack)], { signal });
}

/**
 * What went wrong, in the user's language. A child is told only what she can do about it.
 * @param {unknown} error
 * @returns {Child}
 */
export function explain(error) {
  const { code, line, message } = error instanceof Refusal ? error : new Refusal("internal", String(error));
  /** @type {Record<string, Phrase>} */
  const phrases = forChild() ? CHILD_REFUSALS : REFUSALS;
  const words = t(phrases[code] ?? phrases.internal);
  if (forChild()) return words;
  return h("div", {}, words, line ? ` ${t(COMMON.line, { line })}` : null, message && englishDetail(message));
}

/**
 * The back end's own words, folded away where the page speaks another language.
 * @param {string} message
 */
export function englishDetail(message) {
  const detail = h("small", { lang: "en" }, message);
  return language() === "en" ? detail : h("details", {}, h("summary", {}, t(COMMON.detail)), detail);
}

/**
 * Shows an error until the user does something else.
 * @param {unknown} error
 */
export function complain(error) {
  if (isAbort(error)) return;
  if (!(error instanceof Refusal)) console.error(error);
  notify("error", explain(error), { alarm: true });
}

export function noticesView() {
  const reported = [...reporters].map(([topic, reporter]) => /** @type {const} */ ([topic, reporter()]));
  const notices = [...reported, ...posted].map(
    ([topic, notice]) =>
      notice &&
      h(
        "div",
        {
          key: topic,
          class: classes("notice", notice.alarm && "alarm"),
          role: notice.alarm ? "alert" : "status",
          "data-topic": topic,
        },
        h("div", { class: "notice-text" }, notice.content),
        notice.close && tool("close", COMMON.close, notice.close),
      ),
  );
  return h("div", { id: "notices", "aria-live": "polite" }, notices);
}
