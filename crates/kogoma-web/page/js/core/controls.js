import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

let groups = 0;

/**
 * Radio buttons that look like a row of tiles.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, import("./dom.js").Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(legend, options, chosen, choose) {
  const name = `choice-${groups++}`;
  const tiles = options.map(([value, label]) => {
    const attributes = { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) };
    return h("label", {}, h("input", { ...attributes, "data-key": `${legend}:${value}` }), h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, tiles));
}

/**
 * A labelled drop-down list.
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function select(label, options, chosen, choose) {
  const list = h(
    "select",
    { "data-key": label, "aria-label": label },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  list.addEventListener("change", () => choose(options[list.selectedIndex][0]));
  return h("label", { class: "field" }, h("span", {}, label), list);
}

/**
 * @param {Phrase} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, "data-key": t(label) });
  box.addEventListener("change", () => change(box.checked));
  return h("label", { class: "toggle" }, box, h("span", {}, t(label)));
}

/**
 * @param {import("./icons.js").IconName | null} picture
 * @param {Phrase} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function button(picture, label, onclick, attributes = {}) {
  const all = { class: "button", "data-key": t(label), onclick, ...attributes };
  return h("button", all, picture && icon(picture), t(label));
}

export const PRIMARY = { class: "button primary" };

/**
 * A button that shows only a picture.
 * @param {import("./icons.js").IconName} picture
 * @param {Phrase} label
 * @param {() => unknown} onclick
 */
export function tool(picture, label, onclick) {
  const text = t(label);
  return h("button", { class: "tool", "data-key": text, "aria-label": text, title: text, onclick }, icon(picture));
}

/**
 * @param {import("./icons.js").IconName} picture
 * @param {Phrase} label
 * @param {string} address
 */
export function linkButton(picture, label, address) {
  return h("a", { class: "button", href: address, "data-key": t(label) }, icon(picture), t(label));
}

/**
 * A button that opens the file chooser.
 * @param {Phrase} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  const input = h("input", { type: "file", class: "spoken" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) open(file);
  });
  return h("label", { class: "button" }, icon("upload"), t(label), input);
}
