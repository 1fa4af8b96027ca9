import { seekPersistence } from "./core/persistence.js";
import { IS_SITE } from "./site/edition.js";
import { followSolve, watchHealth } from "./ui/health.js";
import { start } from "./ui/shell.js";

/** @import {Screens} from "./ui/shell.js" */

/** @type {Screens} */
const CHILD_SCREENS = {
  "": () => import("./child/home.js"),
  "kids/new": () => import("./child/choose.js"),
  "kids/game": () => import("./child/game.js"),
  "kids/games": () => import("./child/games.js"),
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
  puzzles: () => import("./practice/puzzles.js"),
  trainer: () => import("./practice/trainer.js"),
  sheet: () => import("./practice/sheet.js"),
  heian: () => import("./heian/source.js"),
  "heian/endings": () => import("./heian/endings.js"),
  "heian/study": () => import("./heian/study.js"),
  settings: () => import("./adult/settings.js"),
};

watchHealth();
seekPersistence();
start(CHILD_SCREENS, ADULT_SCREENS, () => import("./adult/frame.js"));
if (IS_SITE) import("./site/offline.js").then(({ startSite }) => startSite());
else followSolve();
