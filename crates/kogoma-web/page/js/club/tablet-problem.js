// The teacher's problem on a tablet. Children who share it take turns, and the board never gives away one's answer.

import { arrowsFor } from "../board/position.js";
import { board } from "../board/view.js";
import { bigButton, bubble, homeLink } from "../child/parts.js";
import { wishedFaces } from "../child/wishes.js";
import { chime } from "../core/audio.js";
import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { Query, Task } from "../core/tasks.js";
import { CHILD } from "../text/child.js";
import { TABLET } from "../text/tablet.js";
import { art, h } from "../ui/html.js";
import { lookAt, specOf } from "./problem.js";

/**
 * Gives a view, which is null while there is no problem or nobody here.
 * @param {import("./club.js").Club} club
 * @param {AbortSignal} signal
 */
export function tabletProblem(club, signal) {
  const [looks, answering] = [new Query(signal, lookAt), new Task(signal)];
  let chosen = 0;
  const answerOf = (/** @type {number} */ id) => club.state.problem?.answers.find(({ pupil }) => pupil === id);

  return () => {
    const { problem, pupils, tablet } = club.state;
    const here = pupils.filter((pupil) => pupil.tablet === tablet);
    const look = problem && here.length > 0 && looks.of(specOf(problem));
    if (!problem || !look) return null;
    const { id, animal } = here.find(({ id }) => id === chosen) ?? here[0];
    const { solved = false, tries = [] } = answerOf(id) ?? {};
    /** @param {import("#api").LegalMove} move */
    const answer = ({ usi }) =>
      answering.runIfIdle(async () => {
        try {
          await club.act({ type: "answer", pupil: id, problem: problem.number, usi });
        } catch (error) {
          if (!(error instanceof Refusal && error.code === "conflict")) throw error;
        }
        chime(answerOf(id)?.solved ? "win" : "warn");
      });
    const words = problem.revealed
      ? TABLET.answerIs
      : solved
        ? CHILD.wellDone
        : tries.length > 0
          ? CHILD.tryAgain
          : TABLET.findMove;
    const turns = here.map((pupil) => {
      const name = club.nameOf(pupil.id);
      const waits = solved && !problem.revealed && !answerOf(pupil.id)?.solved;
      const choose = () => {
        chosen = pupil.id;
      };
      const props = { key: pupil.id, class: waits ? "big primary" : "big", "aria-pressed": pupil.id === id };
      return bigButton(art(answerOf(pupil.id)?.solved ? "star" : pupil.animal), [name, name], choose, props);
    });
    return h(
      "main",
      { class: "arena club-problem-table" },
      h("h1", { class: "spoken" }, t(TABLET.findMove)),
      h(
        "div",
        { class: "seat far" },
        h("span", { class: "portrait" }, art(animal)),
        bubble({ text: t(words), mood: solved ? "glad" : "ready", cue: tries.length }),
      ),
      board({
        ...look,
        faces: wishedFaces(look.variant),
        bottom: look.position.turn,
        child: true,
        arrows: problem.solutions.flatMap((usi) => arrowsFor(look.position, usi)),
        onMove: !solved && !problem.revealed && !answering.busy && answer,
      }),
      h("div", { class: "seat near" }, h("div", { class: "buttons" }, homeLink(), here.length > 1 && turns)),
    );
  };
}
