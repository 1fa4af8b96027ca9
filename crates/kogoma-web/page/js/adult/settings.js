import { allChildren } from "../child/children.js";
import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { isPersistent } from "../core/persistence.js";
import { settings } from "../core/settings.js";
import { storeTrouble } from "../core/store.js";
import { IS_SITE } from "../site/edition.js";
import { offlineCard } from "../site/offline-card.js";
import { FAMILY, NAV, SETTINGS } from "../text/adult.js";
import { COMMON } from "../text/common.js";
import { button, choice, fileButton } from "../ui/controls.js";
import { askUser } from "../ui/dialog.js";
import { downloadBackup } from "../ui/health.js";
import { art, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { notify, toast } from "../ui/notices.js";
import { needsOwner, readBackup, restore } from "./backup.js";
import { card, classSwitches, facesChoice } from "./widgets.js";
import { childName } from "./words.js";

/** @import { Child } from "../ui/html.js" */

const LARGEST_BACKUP = 256 * 1024 * 1024;

/** A null id is a new child's. */
function askOwner() {
  /** @type {[{id: string | null}, Child][]} */
  const answers = allChildren().map((child) => [child, [art(child.picture), childName(child)]]);
  answers.push([{ id: null }, [icon("plus"), t(FAMILY.another)]]);
  return askUser(t(SETTINGS.whose), answers);
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > LARGEST_BACKUP) throw new Refusal("bad-backup");
  const backup = readBackup(await file.text());
  /** @type {[boolean | null, string][]} */
  const ways = [
    [null, t(COMMON.cancel)],
    [false, t(SETTINGS.replace)],
    [true, t(SETTINGS.merge)],
  ];
  const merges = await askUser(t(SETTINGS.restoreQuestion), ways);
  if (merges === null) return;
  const owner = needsOwner(backup, merges) ? await askOwner() : undefined;
  if (owner === null) return;
  await restore(backup, merges, owner?.id);
  if (backup.unreadable > 0) notify("import", t(SETTINGS.partlyRestored, { n: backup.unreadable }), { alarm: true });
  else if (storeTrouble() !== "full") toast(t(SETTINGS.restored));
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
      classSwitches(),
      IS_SITE && offlineCard({}),
      card(
        SETTINGS.data,
        h("p", {}, t(SETTINGS.dataNote)),
        isPersistent() !== null && h("p", {}, t(isPersistent() ? SETTINGS.persistent : SETTINGS.mayBeEvicted)),
        h(
          "div",
          { class: "row" },
          button("download", COMMON.backup, downloadBackup),
          fileButton(SETTINGS.restore, importFile),
        ),
      ),
      card(
        SETTINGS.about,
        [SETTINGS.authors, SETTINGS.solution, SETTINGS.pictures].map((phrase) => h("p", {}, t(phrase))),
      ),
    );
}
