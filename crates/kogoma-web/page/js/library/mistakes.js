// Her own mistakes, set as problems.

import { card, rulesText } from "../adult/widgets.js";
import { ask, variantInfo } from "../core/backend.js";
import { nameOf, t, term } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { feedback, quizDesk } from "../practice/desk.js";
import { Drill } from "../practice/drill.js";
import { reviewingJudge } from "../practice/judges.js";
import { KINDS, LIBRARY, MISTAKES } from "../text/library.js";
import { linkButton, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { libraryHeading, libraryTabs, openLibrary, reviewOf, reviewProgress } from "./frame.js";
import { herFaults, problemsOf, schedule } from "./insight.js";
import { playersOf } from "./player.js";

/** @import { VariantInfo } from "#api" */
/** @import { Problem } from "./insight.js" */

const PATH = "library/mistakes";

/**
 * @param {Problem} problem
 * @param {VariantInfo} variant
 */
function origin({ game, ply, side, times }, variant) {
  const rival = playersOf(game.entry.record)[side === "sente" ? "gote" : "sente"];
  const facts = [nameOf(variant), game.entry.date.slice(0, 10), rival, t(MISTAKES.ply, { ply })];
  return [
    h("p", { class: "note" }, facts.filter(Boolean).join(" / ")),
    rulesText(variant.rules),
    times > 1 && h("p", { class: "note" }, t(MISTAKES.again, { n: times })),
  ];
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const library = openLibrary(signal);
  const [only, kind] = [params.get("variant"), params.get("kind")];
  const games = () => library.games.filter(({ entry }) => !only || entry.record.variant === only);
  const suits = (/** @type {{kind: string}} */ fault) => !kind || fault.kind === kind;
  let shown = /** @type {{problem?: Problem, variant: VariantInfo} | null} */ (null);
  let deck = { of: library.games.slice(), cards: /** @type {Problem[]} */ ([]) };

  /** @type {Drill<Problem>} */
  const drill = new Drill(
    {
      schedule,
      async cards() {
        if (deck.of !== library.games) deck = { of: library.games, cards: problemsOf(games(), suits) };
        return deck.cards;
      },
      async pose(problem, wanted) {
        const { variant: name, rules } = problem?.game.entry.record ?? { variant: only ?? "dobutsu", rules: [] };
        const variant = await variantInfo({ variant: name, rules }, wanted);
        const remark = { phrase: MISTAKES.task, values: { move: "" } };
        return {
          game: { variant: name, rules, start: problem?.sfen },
          remark,
          ready(view) {
            remark.values.move = view.moves.find(({ usi }) => usi === problem?.played)?.notation ?? "";
            shown = { problem, variant };
          },
        };
      },
      solution: ({ best }) => best,
      praise: MISTAKES.right,
    },
    { ask, signal, judge: reviewingJudge(ask, () => drill.current) },
  );
  // The first problem may come only with a review that is still under way.
  let begun = false;
  const begin = () => {
    if (begun || !games().some((game) => herFaults(game).some(suits))) return;
    begun = true;
    return drill.next();
  };
  await begin();

  return () => {
    if (!shown) {
      const onward = linkButton("onward", LIBRARY.games, href("library"), PRIMARY);
      const none = card(null, h("p", {}, t(MISTAKES.none)), h("div", {}, onward));
      return h("main", { class: "page library", after: begin }, libraryHeading(PATH), reviewProgress(library), none);
    }
    const { problem, variant } = shown;
    const answered = problem && !drill.current;
    return quizDesk(
      drill.quiz,
      variant,
      libraryTabs(PATH),
      card(
        null,
        feedback(drill.quiz),
        drill.buttons(),
        problem && origin(problem, variant),
        answered && h("div", {}, linkButton("search", MISTAKES.game, reviewOf(problem.game, problem.ply))),
      ),
      card(
        null,
        h("h1", {}, kind ? term(KINDS, kind) : t(LIBRARY.mistakes)),
        drill.progress(),
        (!!kind || !!only) && h("a", { href: href(PATH) }, t(MISTAKES.all)),
      ),
    );
  };
}
