// The unfinished games, each known by its board and by who it is against.

import { t } from "../core/i18n.js";
import { gameAddress, unfinishedChildGames } from "../game/saved.js";
import { thumbnail } from "../game/thumbnail.js";
import { CHARACTERS, CHILD } from "../text/child.js";
import { art, h } from "../ui/html.js";
import { bigButton, titleBar } from "./parts.js";
import { OPPONENTS, rungOf } from "./progress.js";
import { wishedFaces } from "./wishes.js";

/** @import { SavedGame } from "../game/saved.js" */

const AT_A_TIME = 12;

/** @param {SavedGame} game */
function tile(game) {
  const rung = rungOf(game);
  const animal = rung === null ? null : OPPONENTS[rung].animal;
  return h(
    "a",
    { key: game.id, class: "tile-card", href: gameAddress(game) },
    thumbnail({ game, faces: wishedFaces }),
    h(
      "strong",
      {},
      h("span", { class: "row" }, (animal ? [animal] : ["elephant", "giraffe"]).map(art)),
      t(animal ? CHARACTERS[animal] : CHILD.together),
    ),
    h("span", { class: "spoken" }, t(CHILD.movesMade, { n: game.moves.length })),
  );
}

export function open() {
  let most = AT_A_TIME;
  const more = () => {
    most += AT_A_TIME;
  };
  return () => {
    const games = unfinishedChildGames();
    return h(
      "main",
      { class: "choices" },
      titleBar(games.length > 0 ? CHILD.whichGame : CHILD.noGames),
      h("div", { class: "tile-cards unfinished" }, games.slice(0, most).map(tile)),
      games.length > most && bigButton("plus", CHILD.more, more, { class: "big wide" }),
    );
  };
}
