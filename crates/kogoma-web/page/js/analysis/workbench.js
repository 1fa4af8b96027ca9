// The state of the analysis board: the work, and all that the back end has said of it.

import { opponent } from "../board/geometry.js";
import { afterMove } from "../board/position.js";
import { settings } from "../core/settings.js";
import { Query, Task } from "../core/tasks.js";
import { endOf, lineThrough, positionOf, resultAt } from "./tree.js";

/** @import { Evaluation, EvaluateRequest, GameSpec, Review, VariantInfo, View } from "#api" */
/** @import { TreeNode } from "./tree.js" */
/** @import { Work } from "./work.js" */

/** The engine gives a quick answer first, then a better one. */
const [QUICK, THOROUGH] = [40_000, 600_000];

export class Workbench {
  /** Grows with each change that the list of moves may show. */
  revision = 0;
  /** The ranked move that the user is pointing at. */
  pointed = /** @type {string | null} */ (null);
  /** What the reader of an imported record found odd. */
  remarks = /** @type {string[]} */ ([]);
  /** It holds its place until the next one comes, so that the page doesn't jump. */
  lastEvaluation = /** @type {Evaluation | undefined} */ (undefined);
  /** What the board shows until the back end has described the position. */
  #interim = /** @type {import("../board/position.js").Position | undefined} */ (undefined);
  #views = /** @type {WeakMap<TreeNode, View>} */ (new WeakMap());
  #review = /** @type {(Review & {line: TreeNode[]}) | null} */ (null);
  #queries;
  #ask;
  #changed;

  /**
   * @param {Work} work
   * @param {VariantInfo} variant
   * @param {{ask: typeof import("../core/backend.js").ask, signal: AbortSignal, changed: () => void}} context
   */
  constructor(work, variant, { ask, signal, changed }) {
    this.work = work;
    this.variant = variant;
    this.signal = signal;
    this.reviewing = new Task(signal);
    this.#ask = ask;
    this.#changed = changed;
    const viewing = () => new Query(signal, (/** @type {GameSpec} */ game, wanted) => ask("view", { game }, wanted));
    const evaluating = () =>
      new Query(signal, (/** @type {EvaluateRequest} */ request, wanted) => ask("evaluate", request, wanted));
    this.#queries = { here: viewing(), end: viewing(), quick: evaluating(), thorough: evaluating() };
  }

  /** Fetches the first position, so that the board never appears empty. */
  async load() {
    const node = positionOf(this.work.node);
    this.#interim = await this.#ask("view", { game: this.game }, this.signal);
    this.#views.set(node, /** @type {View} */ (this.#interim));
  }

  get game() {
    return this.work.tree.gameAt(this.work.node);
  }

  get view() {
    return this.#viewOf(positionOf(this.work.node), this.#queries.here);
  }

  get position() {
    return this.view ?? this.#interim;
  }

  /** How the line in view ends: by the rules, or else as its closing word says. */
  get result() {
    const end = endOf(this.work.node);
    const last = positionOf(end);
    const view = last === positionOf(this.work.node) ? this.view : this.#viewOf(last, this.#queries.end);
    return view ? (view.outcome ?? resultAt(end)) : null;
  }

  /** Null where none is wanted or can be had, and undefined until it has come. */
  get evaluation() {
    const { view, game } = this;
    const { quick, thorough } = this.#queries;
    const wanted = settings.get().answers && !view?.outcome;
    const first = wanted && view ? quick.of({ game, nodes: QUICK }) : void quick.forget();
    const second = first?.source === "engine" ? thorough.of({ game, nodes: THOROUGH }) : void thorough.forget();
    const evaluation = wanted && !quick.error ? (second ?? first) : null;
    if (evaluation !== undefined) this.lastEvaluation = evaluation ?? undefined;
    return evaluation;
  }

  /** The last review, for as long as all of its moves are in the tree. */
  get review() {
    return this.#review?.line.every((node) => node.parent?.children.includes(node)) ? this.#review : null;
  }

  /**
   * Every change of the work, and every step through it, goes through here.
   * @param {(work: Work) => unknown} act
   */
  change(act) {
    const [before, view] = [positionOf(this.work.node), this.view];
    act(this.work);
    const after = positionOf(this.work.node);
    const move = after.parent === before && view?.moves.find(({ usi }) => usi === after.usi);
    if (view) this.#interim = move ? afterMove(view, move) : view;
    this.pointed = null;
    this.revision += 1;
    this.#changed();
  }

  /** @param {TreeNode} node */
  visit(node) {
    this.change((work) => Object.assign(work, { node }));
  }

  flip() {
    this.change((work) => Object.assign(work, { bottom: opponent(work.bottom) }));
  }

  /** @param {boolean} [teach] Whether to go on to the turning move, unless the user has gone elsewhere meanwhile. */
  reviewLine(teach) {
    const { tree, node } = this.work;
    const [line, end] = [lineThrough(node).filter(({ closing }) => !closing), endOf(node)];
    const loser = end.closing?.winner ? opponent(end.closing.winner) : null;
    const request = { game: tree.gameAt(end), loser, on_time: end.closing?.word === "time" };
    return this.reviewing.run(async (signal) => {
      if (line.length === 0) return;
      const review = await this.#ask("review", request, signal);
      for (const [index, move] of review.moves.entries()) line[index].review = move;
      this.#review = review.moves.length > 0 ? { ...review, line: line.slice(0, review.moves.length) } : null;
      const turning = teach && this.work.node === node && node === line.at(-1) && line[(review.turning_ply ?? 0) - 1];
      this.change((work) => Object.assign(work, { reviewed: true, node: turning || work.node }));
    });
  }

  /**
   * @param {TreeNode} node
   * @param {Query<GameSpec, View>} query
   */
  #viewOf(node, query) {
    const view = this.#views.get(node) ?? query.of(this.work.tree.gameAt(node));
    if (view) this.#views.set(node, view);
    return view;
  }
}
