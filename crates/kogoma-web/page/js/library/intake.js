// The ways in which games come into the library, and what became of them.

import { card } from "../adult/widgets.js";
import { t } from "../core/i18n.js";
import { COMMON } from "../text/common.js";
import { INTAKE } from "../text/library.js";
import { tool } from "../ui/controls.js";
import { listen, takesText } from "../ui/events.js";
import { h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { explain } from "../ui/notices.js";

/** @import { Library, Source } from "./library.js" */

const MOST_MISHAPS_SHOWN = 100;

/**
 * @param {File} file
 * @param {string} path
 * @returns {Source[]} Nothing for a hidden file, such as those that an operating system leaves in a folder.
 */
function sourceOf(file, path) {
  const isHidden = /(^|\/)(\.|thumbs\.db$|desktop\.ini$)/i.test(path);
  return isHidden ? [] : [{ name: path, size: file.size, arrayBuffer: () => file.arrayBuffer() }];
}

/**
 * The files that were dropped, and those in the folders that were.
 * @param {DataTransfer} data
 */
async function dropped(data) {
  const waiting = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (waiting.length === 0) return [...data.files].flatMap((file) => sourceOf(file, file.name));
  const sources = [];
  for (const entry of waiting) {
    if (entry.isFile) {
      const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
      sources.push(...sourceOf(file, entry.fullPath.slice(1)));
    } else if (!entry.name.startsWith(".")) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      /** @type {() => Promise<FileSystemEntry[]>} */
      const readSome = () => new Promise((...ends) => reader.readEntries(...ends));
      for (let some = await readSome(); some.length > 0; some = await readSome()) waiting.push(...some);
    }
  }
  return sources;
}

/**
 * Takes what is pasted or dropped anywhere on the page.
 * @param {Library} library
 * @param {AbortSignal} signal
 */
export function acceptGames(library, signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = async (event, data) => {
    const text = data?.getData("text/plain") ?? "";
    if (!data || (data.files.length === 0 && (!text.trim() || takesText(event.target)))) return;
    event.preventDefault();
    await library.add(data.files.length > 0 ? await dropped(data) : [new File([text], t(INTAKE.pasted))]);
  };
  listen("paste", (event) => take(event, event.clipboardData), signal);
  listen("drop", (event) => take(event, event.dataTransfer), signal);
  listen("dragover", (event) => event.preventDefault(), signal);
}

/**
 * @param {Library} library
 * @param {Phrase} label
 * @param {import("../ui/html.js").Props<HTMLInputElement>} props
 */
function chooser(library, label, props) {
  const input = h("input", {
    ...props,
    type: "file",
    class: "spoken",
    onchange(_, element) {
      const files = [...(element.files ?? [])].flatMap((file) => sourceOf(file, file.webkitRelativePath || file.name));
      element.value = "";
      return library.add(files);
    },
  });
  return h("label", { class: "button" }, icon("upload"), t(label), input);
}

/** @param {Library} library */
function receiptView(library) {
  const { receipt, importing } = library;
  if (!receipt) return null;
  const { added, duplicates, mishaps } = receipt;
  const rows = mishaps.slice(0, MOST_MISHAPS_SHOWN).map(({ file, game, refusal }) => {
    const why = refusal.code === "too-large" && !game ? h("div", {}, t(INTAKE.tooLarge)) : explain(refusal);
    return h("li", {}, h("strong", {}, game ? t(INTAKE.gameOf, { file, n: game }) : file), why);
  });
  const counts = [
    t(INTAKE.added, { n: added }),
    duplicates > 0 && t(INTAKE.duplicates, { n: duplicates }),
    mishaps.length > 0 && t(INTAKE.unreadable, { n: mishaps.length }),
  ];
  const close = () => Object.assign(library, { receipt: null });
  return [
    h(
      "div",
      { class: "remark receipt", role: "status" },
      h("span", {}, counts.filter(Boolean).join(" ")),
      importing.busy ? h("span", { class: "spinner" }) : tool("close", COMMON.close, close),
    ),
    rows.length > 0 && h("ul", { class: "mishaps", tabindex: 0 }, rows),
  ];
}

/** @param {Library} library */
export function intakeCard(library) {
  return card(
    INTAKE.title,
    h("p", { class: "note" }, t(INTAKE.help)),
    h(
      "div",
      { class: "row" },
      chooser(library, INTAKE.files, { multiple: true }),
      chooser(library, INTAKE.folder, { webkitdirectory: true }),
    ),
    receiptView(library),
  );
}
