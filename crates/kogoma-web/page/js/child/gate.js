// The way from the children's side to the adults': a sum that a small child can't do.

import { t } from "../core/i18n.js";
import { href, onwardFrom, redirect } from "../core/routes.js";
import { CHILD } from "../text/child.js";
import { h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { titleBar } from "./parts.js";

/** @import { Visit } from "../ui/shell.js" */

const TRIES = 3;

function factors() {
  return [0, 1].map(() => 6 + Math.floor(Math.random() * 4));
}

/** @param {Visit} visit */
export function open({ params }) {
  let [[a, b], misses, typed] = [factors(), 0, ""];
  /** @param {Event} event */
  const answer = (event) => {
    event.preventDefault();
    if (typed.trim() === "") return;
    if (Number(typed.normalize("NFKC")) === a * b) return redirect(onwardFrom(params, "menu"));
    [[a, b], misses, typed] = [factors(), misses + 1, ""];
    if (misses === TRIES) redirect(href(""));
  };
  const input = () =>
    h("input", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      autofocus: true,
      maxlength: 3,
      value: typed,
      oninput: (_, { value }) => {
        typed = value;
      },
    });
  return () =>
    h(
      "main",
      { class: "choices" },
      titleBar(CHILD.adults),
      h(
        "form",
        { class: "gate", onsubmit: answer },
        h("p", { role: "status" }, t(misses > 0 ? CHILD.wrongSum : CHILD.doSum)),
        h("label", {}, h("span", {}, `${a} × ${b} =`), input()),
        h("button", { class: "big wide primary" }, icon("onward"), t(CHILD.insist)),
      ),
    );
}
