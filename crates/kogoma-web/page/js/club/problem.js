// The teacher's tab that sets everyone a problem. It may be on the projector, so it hides the answer until she shows it.

import { card } from "../adult/widgets.js";
import { arrowsFor } from "../board/position.js";
import { board } from "../board/view.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { Query, randomSeed } from "../core/tasks.js";
import { PROBLEM } from "../text/club.js";
import { COMMON } from "../text/common.js";
import { button, choice, PRIMARY } from "../ui/controls.js";
import { classes, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";

/** @import { GameSpec, LegalMove, ProblemState } from "#api" */
/** @import { Club } from "./club.js" */

const LENGTHS = [1, 3, 5, 7];

/**
 * @param {GameSpec} game
 * @param {AbortSignal} signal
 */
export async function lookAt(game, signal) {
  const [variant, position] = await Promise.all([variantInfo(game, signal), ask("view", { game }, signal)]);
  return { variant, position };
}

/** @param {ProblemState} problem */
export function specOf({ variant, rules, sfen }) {
  return { variant, rules, start: sfen };
}

/**
 * A puzzle of Kogoma's, or the end of a pasted record's main line, whose answers the teacher then gives.
 * @param {{plies: number, seed: number, text: string}} wish
 * @param {AbortSignal} signal
 */
async function draft({ plies, seed, text }, signal) {
  if (plies > 0) {
    const [{ sfen, solution }] = (await ask("puzzles", { seed, count: 1, plies }, signal)).puzzles;
    return { ...(await lookAt({ variant: "dobutsu", start: sfen }, signal)), solutions: [solution[0].usi] };
  }
  const { variant, rules, start, moves: tree } = await ask("import", { text }, signal);
  // The main line comes first, each move the child of the one before.
  const end = tree.findIndex(({ parent }, index) => (parent ?? -1) !== index - 1);
  const moves = tree.slice(0, end < 0 ? undefined : end).map(({ usi }) => usi);
  return { ...(await lookAt({ variant, rules, start, moves }, signal)), solutions: /** @type {string[]} */ ([]) };
}

/**
 * @param {Club} club
 * @param {ProblemState} problem
 * @param {LegalMove[]} moves
 */
function answersView(club, { answers, revealed, solutions }, moves) {
  const named = (/** @type {string} */ usi) => moves.find((move) => move.usi === usi)?.notation ?? usi;
  const pupils = club.state.pupils.filter(
    ({ id, tablet }) => tablet !== null || answers.some(({ pupil }) => pupil === id),
  );
  const tiles = pupils.map(({ id }) => {
    const { tries = [], solved = false } = answers.find(({ pupil }) => pupil === id) ?? {};
    const words = t(solved ? PROBLEM.solvedIn : tries.length > 0 ? PROBLEM.tried : PROBLEM.thinking, {
      n: tries.length,
    });
    return h(
      "li",
      { key: id, class: classes(solved && "win") },
      club.badge(id),
      h("span", { class: "row" }, solved && icon("check"), words),
      revealed && h("small", {}, tries.map(named).join(" → ")),
    );
  });
  return card(
    null,
    h(
      "h2",
      { role: "status" },
      t(PROBLEM.count, { n: answers.filter(({ solved }) => solved).length, all: pupils.length }),
    ),
    revealed && h("p", { class: "verdict" }, t(PROBLEM.answer, { moves: solutions.map(named).join(" / ") })),
    h(
      "div",
      { class: "row" },
      !revealed && button("hint", PROBLEM.reveal, () => club.act({ type: "reveal" }), PRIMARY),
      button("stop", PROBLEM.end, () => club.act({ type: "end-problem" }), revealed ? PRIMARY : {}),
    ),
    h("ul", { class: "pupil-answers" }, tiles),
  );
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export function problemTab(club, signal) {
  const [looks, drafts] = [new Query(signal, lookAt), new Query(signal, draft)];
  const wish = { plies: 3, seed: randomSeed(), text: "" };
  const change = (/** @type {Partial<typeof wish>} */ part) => Object.assign(wish, part);

  /** @param {ProblemState} problem */
  function setView(problem) {
    const look = looks.of(specOf(problem));
    const arrows = problem.revealed ? problem.solutions.flatMap((usi) => arrowsFor(look?.position, usi)) : [];
    return [
      card(null, look && board({ ...look, arrows, bottom: look.position.turn })),
      answersView(club, problem, look?.position.moves ?? []),
    ];
  }

  function draftView() {
    const isOwn = wish.plies === 0;
    const isWanted = !isOwn || wish.text.trim() !== "";
    const made = isWanted ? drafts.of(wish) : undefined;
    /** @param {LegalMove} move */
    const mark = ({ usi }) => {
      if (made)
        made.solutions = made.solutions.includes(usi)
          ? made.solutions.filter((it) => it !== usi)
          : [...made.solutions, usi];
    };
    const set = async () => {
      if (!made) return;
      const { variant, position, solutions } = made;
      await club.act({
        type: "set-problem",
        game: { variant: variant.name, rules: variant.rules, position: position.sfen },
        solutions,
      });
      change({ seed: randomSeed() });
    };
    const sources = [...LENGTHS, 0].map(
      (n) => /** @type {const} */ ([n, t(n > 0 ? PROBLEM.winIn : PROBLEM.own, { n })]),
    );
    const field = h("textarea", { rows: 3, value: wish.text, onchange: (_, { value }) => change({ text: value }) });
    const arrows = isOwn && made ? made.solutions.flatMap((usi) => arrowsFor(made.position, usi)) : [];
    const waiting = h("p", { class: "note" }, t(isWanted && !drafts.error ? COMMON.searching : PROBLEM.pasteFirst));
    return [
      card(
        null,
        made
          ? board({
              variant: made.variant,
              position: made.position,
              bottom: made.position.turn,
              arrows,
              onMove: isOwn && mark,
            })
          : waiting,
      ),
      card(
        PROBLEM.title,
        choice(PROBLEM.source, sources, wish.plies, (plies) => change({ plies })),
        isOwn && [
          h("label", { class: "field" }, h("span", {}, t(PROBLEM.paste)), field),
          h("p", { class: "note" }, t(PROBLEM.mark)),
        ],
        h(
          "div",
          { class: "row" },
          button("play", PROBLEM.set, set, { ...PRIMARY, "aria-disabled": !made?.solutions.length }),
          !isOwn && button("again", PROBLEM.another, () => change({ seed: randomSeed() })),
        ),
      ),
    ];
  }

  return () => h("div", { class: "club-columns" }, club.state.problem ? setView(club.state.problem) : draftView());
}
