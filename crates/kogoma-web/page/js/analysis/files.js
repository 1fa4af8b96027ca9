// Records in and out: pasted, dropped, opened, copied and saved.

import { call, REQUEST_LIMIT, Refusal } from "../core/backend.js";
import { button, fileButton, select } from "../core/controls.js";
import { download, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { notify, toast } from "../core/notices.js";
import { facesFor } from "../core/settings.js";
import { ANALYSIS } from "../text/analysis.js";

const FORMATS = ["kif", "ki2", "csa", "jkf", "usi", "text"];

/** @typedef {(source: {text: string} | {base64: string}) => unknown} Importer */

/**
 * A file goes as bytes, since only the back end can tell its encoding.
 * @param {File} file
 */
async function bytesOf(file) {
  if (file.size > REQUEST_LIMIT) throw new Refusal("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t(ANALYSIS.copied));
  } catch {
    // A page on the home network is not secure, and so has no clipboard.
    const field = h("textarea", { readonly: true, rows: 4, "aria-label": t(ANALYSIS.copyByHand) }, text);
    notify("copy", [t(ANALYSIS.copyByHand), field]);
    field.select();
  }
}

/**
 * Shows what the back end has to say of a record.
 * @param {Phrase} heading
 * @param {string[]} remarks
 */
export function remark(heading, remarks) {
  if (remarks.length > 0) notify("remarks", [t(heading), h("small", { lang: "en" }, remarks.join("\n"))]);
}

/**
 * Takes a record that is pasted or dropped anywhere on the page.
 * @param {Importer} open
 * @param {AbortSignal} signal
 */
export function acceptRecords(open, signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = async (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (!text?.trim() || event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    await open(file ? await bytesOf(file) : { text: text ?? "" });
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

/**
 * @param {import("./workbench.js").Workbench} workbench
 * @param {Importer} open
 * @param {AbortSignal} signal
 */
export function filesPanel(workbench, open, signal) {
  const { tree, variant, board } = workbench;
  const field = h("textarea", { rows: 3, spellcheck: "false" });
  let format = "kif";

  const exported = async () => {
    const output = await call("export", { record: tree.flatten(), format }, signal);
    remark(ANALYSIS.dropped, output.dropped);
    return output;
  };
  const save = async () => {
    const { base64, extension } = await exported();
    download(
      `${variant.name}.${extension}`,
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      "application/octet-stream",
    );
  };
  const saveDiagram = async () => {
    const look = { kanji: facesFor(variant) !== "animals", flipped: board.bottom === "gote" };
    const { svg } = await call("diagram", { game: tree.gameAt(workbench.node), ...look }, signal);
    download(`${variant.name}.svg`, svg, "image/svg+xml");
  };

  /** @type {[string, string][]} */
  const formats = FORMATS.map((name) => [name, name === "text" ? t(ANALYSIS.text) : name.toUpperCase()]);
  const chooseFormat = (/** @type {string} */ name) => {
    format = name;
  };
  return h(
    "details",
    { class: "card", open: tree.root.children.length === 0 },
    h("summary", {}, t(ANALYSIS.files)),
    h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, h("span", {}, t(ANALYSIS.paste)), field),
      h(
        "div",
        { class: "row" },
        button("check", ANALYSIS.read, () => open({ text: field.value })),
        fileButton(ANALYSIS.open, async (file) => open(await bytesOf(file))),
      ),
      h(
        "div",
        { class: "row export" },
        select(t(ANALYSIS.format), formats, format, chooseFormat),
        button(null, ANALYSIS.copy, async () => copy((await exported()).text)),
        button("download", ANALYSIS.save, save),
        button("download", ANALYSIS.diagram, saveDiagram),
      ),
      h("p", { class: "note keys" }, t(ANALYSIS.keys)),
    ),
  );
}
