import { hush } from "./core/audio.js";
import { Refusal } from "./core/backend.js";
import { fill, h } from "./core/dom.js";
import { followSolve, watchHealth } from "./core/health.js";
import { speakTo, t } from "./core/i18n.js";
import { complain, dismiss } from "./core/notices.js";
import { href, parseRoute, redirect } from "./core/routes.js";
import { isAbort, latest } from "./core/tasks.js";
import { IS_SITE } from "./site/edition.js";
import { COMMON } from "./text/common.js";

/** @typedef {Record<string, () => Promise<{default: (context: ScreenContext) => unknown}>>} Screens */

/** @type {Screens} */
const CHILD_SCREENS = {
  "": () => import("./child/home.js"),
  "kids/new": () => import("./child/choose.js"),
  "kids/game": () => import("./child/game.js"),
  "kids/lessons": () => import("./child/lessons.js"),
  "kids/lesson": () => import("./child/lesson.js"),
};

/** @type {Screens} */
const ADULT_SCREENS = {
  menu: () => import("./adult/menu.js"),
  play: () => import("./adult/new-game.js"),
  game: () => import("./adult/game.js"),
  analyse: () => import("./analysis/screen.js"),
  edit: () => import("./analysis/editor.js"),
  puzzles: () => import("./adult/puzzles.js"),
  trainer: () => import("./adult/trainer.js"),
  sheet: () => import("./adult/sheet.js"),
  heian: () => import("./heian/source.js"),
  "heian/endings": () => import("./heian/endings.js"),
  "heian/study": () => import("./heian/study.js"),
  settings: () => import("./adult/settings.js"),
};

const nextScreen = latest(new AbortController().signal);
let lastGood = href(Object.hasOwn(ADULT_SCREENS, parseRoute(location.hash).path) ? "menu" : "");
/** Why the screen before this one could not open. */
let failure = /** @type {unknown} */ (null);

async function openScreen() {
  const signal = nextScreen();
  const { path, params } = parseRoute(location.hash);
  const child = !Object.hasOwn(ADULT_SCREENS, path);
  const screens = child ? CHILD_SCREENS : ADULT_SCREENS;
  const root = h("main", { tabindex: -1 });
  dismiss("error");
  hush();
  speakTo(child);
  try {
    if (!Object.hasOwn(screens, path)) throw new Refusal("bad-address");
    const [screen, frame] = await Promise.all([screens[path](), child ? null : import("./adult/frame.js")]);
    signal.throwIfAborted();
    document.body.dataset.audience = child ? "child" : "adult";
    document.title = t(COMMON.kogoma);
    fill(/** @type {HTMLElement} */ (document.getElementById("app")), frame?.header(path), root);
    scrollTo(0, 0);
    root.focus({ preventScroll: true });
    if (failure) complain(failure);
    await screen.default({ root, params, signal });
    const title = root.querySelector("h1")?.textContent;
    if (title && title !== document.title) document.title = `${title} | ${document.title}`;
    failure = null;
  } catch (error) {
    if (!isAbort(error)) retreat(error);
  }
}

/**
 * A screen that can't open leaves the user where they were, with a message.
 * @param {unknown} error
 */
function retreat(error) {
  const target = failure || lastGood === location.hash ? href("") : lastGood;
  // A script that could not be fetched is the one TypeError that is no fault of ours.
  failure = error instanceof TypeError && /module/i.test(error.message) ? new Refusal("unreachable") : error;
  if (target === (location.hash || href(""))) complain(failure);
  else redirect(target);
}

addEventListener("hashchange", (event) => {
  if (event.oldURL && !failure) lastGood = new URL(event.oldURL).hash || href("");
  openScreen();
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason);
});
watchHealth();
openScreen();
if (IS_SITE) import("./site/offline.js").then(({ startSite }) => startSite());
else followSolve();
