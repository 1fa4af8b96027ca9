import { classes, h } from "../ui/html.js";
import { pieceView } from "./faces.js";
import { squareRows } from "./geometry.js";

/** @import { Layout, Side, VariantInfo } from "#api" */

/**
 * A small picture of a board, by which a game is recognised in a list.
 * @param {{variant: VariantInfo, position: Layout, bottom: Side, faces: Faces}} props
 */
export function miniature({ variant, position, bottom, faces }) {
  const squares = squareRows(variant, bottom).flatMap((row) =>
    row.map((square) => {
      const piece = position.board[square];
      const picture = piece && pieceView(variant.pieces[piece.kind], piece.side, faces);
      return h("span", { class: classes(piece && piece.side !== bottom && "turned") }, picture);
    }),
  );
  return h(
    "span",
    { class: "miniature", "--files": variant.files, "--ranks": variant.ranks, "aria-hidden": true },
    squares,
  );
}
