import { soundForNow } from "../core/audio.js";
import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { isPersistent } from "../core/persistence.js";
import { settings } from "../core/settings.js";
import { importAll } from "../core/store.js";
import { IS_SITE } from "../site/edition.js";
import { offlineCard } from "../site/offline-card.js";
import { NAV, SETTINGS } from "../text/adult.js";
import { COMMON } from "../text/common.js";
import { button, choice, fileButton, toggle } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { downloadBackup } from "../ui/health.js";
import { h } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { card, facesChoice } from "./widgets.js";

/** More than any browser's store holds. */
const LARGEST_BACKUP = 64 * 1024 * 1024;

/** @param {File} file */
async function restore(file) {
  if (!(await confirmed(SETTINGS.restoreQuestion, SETTINGS.restore))) return;
  if (file.size > LARGEST_BACKUP || !importAll(await file.text())) throw new Refusal("bad-backup");
  toast(t(SETTINGS.restored));
}

function languageChoice() {
  /** @type {[Language | "", string][]} */
  const languages = [
    ["", t(SETTINGS.browser)],
    ["kana", "ひらがな"],
    ["ja", "日本語"],
    ["en", "English"],
  ];
  return choice(SETTINGS.language, languages, settings.get().language ?? "", (language) =>
    settings.set({ language: language || null }),
  );
}

function switches() {
  return /** @type {const} */ (["undo", "hints", "warning", "sound", "speech"]).map((key) =>
    toggle(SETTINGS[key], settings.get()[key], (on) => {
      if (key === "sound") soundForNow.set(null);
      settings.set({ [key]: on });
    }),
  );
}

export function open() {
  return () =>
    h(
      "main",
      { class: "page narrow" },
      h("h1", {}, t(NAV.settings)),
      card(
        SETTINGS.display,
        languageChoice(),
        facesChoice(SETTINGS.animalFaces, true),
        facesChoice(SETTINGS.kanjiFaces, false),
      ),
      card(SETTINGS.children, h("div", {}, switches())),
      IS_SITE && offlineCard({}),
      card(
        SETTINGS.data,
        h("p", {}, t(SETTINGS.dataNote)),
        isPersistent() !== null && h("p", {}, t(isPersistent() ? SETTINGS.persistent : SETTINGS.mayBeEvicted)),
        h(
          "div",
          { class: "row" },
          button("download", COMMON.backup, downloadBackup),
          fileButton(SETTINGS.restore, restore),
        ),
      ),
      card(
        SETTINGS.about,
        [SETTINGS.authors, SETTINGS.solution, SETTINGS.pictures].map((phrase) => h("p", {}, t(phrase))),
      ),
    );
}
