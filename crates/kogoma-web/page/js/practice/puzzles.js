import { card } from "../adult/widgets.js";
import { chime } from "../core/audio.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, remember } from "../core/routes.js";
import { randomSeed } from "../core/tasks.js";
import { COMMON, SIDES } from "../text/common.js";
import { PUZZLES } from "../text/practice.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { analyseButton, feedback, quizDesk } from "./desk.js";
import { winningJudge } from "./judges.js";
import { drawPuzzles, kindControls, kindFrom } from "./kinds.js";
import { Quiz } from "./quiz.js";
import { count, tally } from "./tally.js";

/** A longer puzzle is solved by its first move. */
const LONGEST_PLAYED_OUT = 15;

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const variant = await variantInfo({ variant: "dobutsu" }, signal);
  const kind = kindFrom(params, tally.get());
  let puzzle = /** @type {import("#api").Puzzle & {solved?: true} | null} */ (null);
  const onMiss = () => puzzle && count(puzzle.sfen, "missed");

  /** @type {Quiz} */
  const quiz = new Quiz({
    ask,
    signal,
    judge: winningJudge(ask),
    onMiss,
    async onRight(slower, wanted) {
      quiz.remark = slower ?? { phrase: PUZZLES.right, tone: "win" };
      if (!puzzle) return;
      if (puzzle.plies <= LONGEST_PLAYED_OUT) {
        const { outcome } = await quiz.defend(wanted);
        if (!outcome) return;
        if (!outcome.winner) {
          quiz.remark = { phrase: PUZZLES.repeated, tone: "draw" };
          return onMiss();
        }
      }
      count(puzzle.sfen, "solved");
      puzzle.solved = true;
      quiz.remark = { phrase: PUZZLES.solved, tone: "win" };
      chime("win");
    },
  });

  /** @param {number} seed */
  const draw = (seed) =>
    quiz.begin(async (wanted) => {
      const [drawn] = await drawPuzzles({ ...kind, seed, count: 1 }, wanted);
      const ready = () => {
        puzzle = drawn;
        tally.set(kind);
        remember(href("puzzles", { ...kind, seed }));
      };
      return { game: { variant: variant.name, start: drawn.sfen }, remark: { phrase: PUZZLES.only }, ready };
    });
  const next = () => draw(randomSeed());
  await draw(Number(params.get("seed") ?? randomSeed()));

  return () =>
    quizDesk(
      quiz,
      variant,
      card(
        null,
        h("p", { class: "verdict" }, puzzle && t(PUZZLES.task, { side: t(SIDES[quiz.bottom]), n: puzzle.plies })),
        feedback(quiz),
        h(
          "div",
          { class: "row" },
          button("hint", COMMON.hint, () => quiz.reveal(), { "aria-disabled": !quiz.takesMove }),
          analyseButton(quiz, onMiss),
          button("onward", PUZZLES.next, next, puzzle?.solved ? { ...PRIMARY, key: "solved", autofocus: true } : {}),
        ),
      ),
      card(
        null,
        h("h1", {}, t(PUZZLES.title)),
        kindControls(kind, (change) => Object.assign(kind, change) && next()),
        h("p", { class: "note" }, t(PUZZLES.tally, { solved: tally.get().solved, streak: tally.get().streak })),
      ),
    );
}
