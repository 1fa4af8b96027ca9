// What the screens that set questions share.

import { board } from "../board/view.js";
import { t } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { analysisAddress } from "../game/addresses.js";
import { NAV } from "../text/adult.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/html.js";

/** @import { Quiz } from "./quiz.js" */

/**
 * @param {Quiz} quiz
 * @param {import("#api").VariantInfo} variant
 * @param {...import("../ui/html.js").Child} cards
 */
export function quizDesk(quiz, variant, ...cards) {
  const { position, bottom, arrows, takesMove } = quiz;
  return h(
    "main",
    { class: "desk" },
    position
      ? board({ variant, position, bottom, arrows, onMove: takesMove && ((move) => quiz.play(move)) })
      : h("div", {}),
    h("div", { class: "panel" }, cards),
  );
}

/** @param {Pick<Quiz, "remark">} quiz */
export function feedback({ remark }) {
  const sentences = [remark, remark?.sequel].flatMap((it) => (it ? t(it.phrase, it.values) : []));
  return h("p", { class: classes("feedback", remark?.tone), role: "status" }, sentences.join(" "));
}

/**
 * The analysis board gives the answer away, so going there is help.
 * @param {Quiz} quiz
 * @param {() => unknown} helped
 */
export function analyseButton(quiz, helped) {
  return button("search", NAV.analyse, () => {
    helped();
    go(analysisAddress(quiz.game, quiz.bottom === "gote" ? { bottom: "gote" } : {}));
  });
}
