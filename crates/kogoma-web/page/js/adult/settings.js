import { Refusal } from "../core/backend.js";
import { button, choice, fileButton, toggle } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { downloadBackup } from "../core/health.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { reopen } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { importAll } from "../core/store.js";
import { IS_SITE } from "../site/edition.js";
import { offlineCard } from "../site/offline-card.js";
import { NAV, SETTINGS } from "../text/adult.js";
import { COMMON } from "../text/common.js";
import { card, facesChoice } from "./parts.js";

/** More than any browser's store holds. */
const LARGEST_BACKUP = 64 * 1024 * 1024;

/** @param {File} file */
async function restore(file) {
  if (
    !(await ask(t(SETTINGS.restoreQuestion), [
      [false, t(COMMON.cancel)],
      [true, t(SETTINGS.restore)],
    ]))
  )
    return;
  if (file.size > LARGEST_BACKUP || !importAll(await file.text())) throw new Refusal("bad-backup");
  toast(t(SETTINGS.restored));
  reopen();
}

function languageChoice() {
  /** @type {[string, string][]} */
  const languages = [
    ["", t(SETTINGS.browser)],
    ["kana", "ひらがな"],
    ["ja", "日本語"],
    ["en", "English"],
  ];
  return choice(t(SETTINGS.language), languages, settings.get().language ?? "", (language) => {
    settings.update((all) => Object.assign(all, { language: language || null }));
    reopen();
  });
}

/** @param {ScreenContext} context */
export default function settingsScreen({ root, signal }) {
  const toggles = /** @type {const} */ (["undo", "warning", "sound", "speech"]).map((key) =>
    toggle(SETTINGS[key], settings.get()[key], (on) => settings.update((all) => Object.assign(all, { [key]: on }))),
  );
  const data = h(
    "div",
    { class: "row" },
    button("download", COMMON.backup, downloadBackup),
    fileButton(SETTINGS.restore, restore),
  );
  const credits = [SETTINGS.authors, SETTINGS.solution, SETTINGS.pictures].map((phrase) => h("p", {}, t(phrase)));
  root.className = "page narrow";
  fill(
    root,
    h("h1", {}, t(NAV.settings)),
    card(
      SETTINGS.display,
      languageChoice(),
      facesChoice(SETTINGS.animalFaces, true),
      facesChoice(SETTINGS.kanjiFaces, false),
    ),
    card(SETTINGS.children, h("div", {}, toggles)),
    IS_SITE && offlineCard(signal),
    card(SETTINGS.data, h("p", {}, t(SETTINGS.dataNote)), data),
    card(SETTINGS.about, credits),
  );
}
