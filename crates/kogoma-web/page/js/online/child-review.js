import { bigButton } from "../child/parts.js";
import { go, href } from "../core/routes.js";
import { reviewAddress } from "../game/addresses.js";
import { FAR } from "../text/far.js";
import { art } from "../ui/html.js";
import { asSaved } from "./kept.js";

/** @param {import("./kept.js").FarGame} record A finished game. */
export function reviewButton(record) {
  return bigButton(art("lens"), FAR.review, () => go(href("gate", { onward: reviewAddress(asSaved(record)) })));
}
