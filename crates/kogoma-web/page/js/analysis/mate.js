// Asks whether the side to move can mate by checks alone, and adds the mate to the tree.

import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { Task } from "../core/tasks.js";
import { MATE } from "../text/analysis.js";
import { button } from "../ui/controls.js";
import { component, h } from "../ui/html.js";

/** @import { TreeNode } from "./tree.js" */
/** @import { Workbench } from "./workbench.js" */

export const mateFinder = component((signal) => {
  const search = new Task(signal);
  /** The position that was asked about, and what was found there. */
  let asked = /** @type {{node: TreeNode, finding?: string} | null} */ (null);

  /** @param {Workbench} bench */
  function look(bench) {
    const { game, work } = bench;
    const { node } = work;
    asked = { node };
    return search.run(async (wanted) => {
      const { status, moves, shortest } = await ask("mate", { game, nodes: 2_000_000 }, wanted);
      if (!moves) {
        asked = { node, finding: t(status === "no-mate" ? MATE.none : MATE.unknown) };
        return;
      }
      const { history } = await ask(
        "view",
        { game: { ...game, moves: [...game.moves, ...moves] }, history: true },
        wanted,
      );
      const line = moves.map((usi, index) => ({ usi, notation: history[game.moves.length + index] }));
      bench.change(() => {
        work.play(line, node);
        work.node = node;
      });
      const values = { n: line.length, line: line.map(({ notation }) => notation).join(" ") };
      asked = { node, finding: t(shortest ? MATE.found : MATE.atMost, values) };
    });
  }

  return (/** @type {{bench: Workbench}} */ { bench }) => {
    if (asked && asked.node !== bench.work.node) {
      search.stop();
      asked = null;
    }
    return asked?.finding
      ? h("p", { class: "note mate", role: "status" }, asked.finding)
      : h(
          "div",
          { class: "row edits" },
          button("search", MATE.look, () => look(bench)),
        );
  };
});
