import { card } from "../adult/widgets.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { stored } from "../core/store.js";
import { TRAINER } from "../text/practice.js";
import { choice } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { feedback, quizDesk } from "./desk.js";
import { Drill } from "./drill.js";
import { winningJudge } from "./judges.js";
import { Schedule } from "./schedule.js";

/** @import { Card } from "#api" */

/** It shares its entry with the schedule. */
const scope = stored("trainer", { plies: 60 });
const schedule = new Schedule("trainer", (/** @type {Card} */ { sfen }) => sfen);

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ signal }) {
  const variant = await variantInfo({ variant: "dobutsu" }, signal);
  let known = { plies: 0, cards: /** @type {Card[]} */ ([]) };
  const drill = new Drill(
    {
      schedule,
      async cards(wanted) {
        const { plies } = scope.get();
        if (known.plies !== plies) known = { plies, cards: (await ask("repertoire", { plies }, wanted)).cards };
        return known.cards;
      },
      pose: async (card) => ({ game: { variant: variant.name, moves: card?.moves }, remark: { phrase: TRAINER.task } }),
      solution: ({ answer }) => answer,
      praise: TRAINER.right,
    },
    { ask, signal, judge: winningJudge(ask) },
  );
  /** @param {number} plies */
  const rescope = (plies) => {
    scope.set({ plies });
    return drill.next();
  };
  await drill.next();

  return () => {
    const { quiz } = drill;
    const scopes = [60, 50, 40].map((n) => /** @type {const} */ ([n, t(TRAINER.plies, { n })]));
    return quizDesk(
      quiz,
      variant,
      card(null, feedback(quiz), drill.buttons(), h("p", { class: "note lead-up" }, quiz.history.join(" "))),
      card(
        null,
        h("h1", {}, t(TRAINER.title)),
        choice(TRAINER.scope, scopes, scope.get().plies, rescope),
        drill.progress(),
      ),
    );
  };
}
