// One visit to the analysis board: which analysis is open, and how it is kept in the address and the store.

import { ask, variantInfo } from "../core/backend.js";
import { go, href, remember } from "../core/routes.js";
import { latest, Task } from "../core/tasks.js";
import { sideIn } from "../library/player.js";
import { listen } from "../ui/events.js";
import { addressOf, recordFrom } from "./address.js";
import { analyses, keptAnalyses } from "./kept.js";
import { endOf } from "./tree.js";
import { Work } from "./work.js";
import { Workbench } from "./workbench.js";

/** @import { ImportRequest, VariantInfo, VariantSummary } from "#api" */
/** @import { Kept } from "./kept.js" */

/** Browsers limit how often the address may change. */
const SAVE_EVERY = 320;
/** A longer record is reviewed only on request. */
const LONGEST_UNASKED_REVIEW = 300;

/** @param {string} id */
export function keptAddress(id) {
  return href("analyse", { kept: id });
}

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function workAt(params, signal) {
  const all = keptAnalyses();
  const asked = all.find(({ id, left }) => id === params.get("kept") || left === location.hash);
  const kept = asked ?? (params.toString() === "" ? all[0] : undefined);
  try {
    if (kept) return new Work(await ask("replay", { record: kept.record }, signal), { ...kept, kept });
  } catch (error) {
    // One that no longer replays must not lock the user out of this screen.
    if (asked || signal.aborted) throw error;
  }
  const record = await ask("replay", { record: recordFrom(params) }, signal);
  const at = params.has("at") ? Number(params.get("at")) : undefined;
  const bottom = params.get("bottom") === "gote" ? "gote" : "sente";
  return new Work(record, { at, bottom, game: params.get("game") ?? "" });
}

export class Session {
  /** How many analyses have been opened in this visit. */
  opened = 0;
  /** The others in the store, the latest first. */
  earlier = /** @type {Kept[]} */ ([]);
  #nextBench;
  #address = "";
  /** Whether a change is waiting for its turn to be saved. */
  #behind = false;
  #resting = false;

  /**
   * @param {URLSearchParams} params
   * @param {AbortSignal} signal
   */
  static async open(params, signal) {
    const [{ variants }, work] = await Promise.all([ask("variants", {}, signal), workAt(params, signal)]);
    const session = new Session(work, await variantInfo(work.tree.heading, signal), variants, signal);
    await session.bench.load();
    session.#begin();
    if (params.has("review")) session.bench.reviewLine(true);
    else if (work.reviewed) session.#reviewUnasked();
    return session;
  }

  /**
   * @param {Work} work
   * @param {VariantInfo} variant
   * @param {VariantSummary[]} variants
   * @param {AbortSignal} signal
   */
  constructor(work, variant, variants, signal) {
    this.variants = variants;
    this.importing = new Task(signal);
    this.#nextBench = latest(signal);
    this.bench = this.#benchFor(work, variant);
    listen("storage", ({ key }) => key?.includes("analysis") && this.#list(), signal);
    listen("pagehide", () => this.#leave(), signal);
    signal.addEventListener("abort", () => this.#leave());
  }

  /** The analysis whose place this one took, if Undo would bring it back. */
  get replaced() {
    const { canUndo, replaced } = this.bench.work;
    return canUndo ? undefined : this.earlier.find(({ id }) => id === replaced);
  }

  undo() {
    if (this.replaced) go(keptAddress(this.replaced.id));
    else this.bench.change((work) => work.undo());
  }

  /** @param {Kept} kept */
  discard({ id }) {
    analyses.remove(id);
    this.#list();
  }

  /** @param {Pick<ImportRequest, "text" | "base64">} source */
  read(source) {
    return this.importing.run(async (signal) => {
      const { variant: name, rules } = this.bench.work.tree.heading;
      const record = await ask("import", { ...source, fallback: { variant: name, rules } }, signal);
      const variant = await variantInfo(record, signal);
      signal.throwIfAborted();
      this.#leave();
      history.pushState(null, "", location.hash);
      this.bench = this.#benchFor(new Work(record, { imported: true, bottom: sideIn(record) ?? "sente" }), variant);
      this.bench.remarks = record.remarks ?? [];
      this.#begin();
      this.#reviewUnasked();
    });
  }

  /**
   * @param {Work} work
   * @param {VariantInfo} variant
   */
  #benchFor(work, variant) {
    return new Workbench(work, variant, { ask, signal: this.#nextBench(), changed: () => this.#changed() });
  }

  #begin() {
    this.opened += 1;
    this.#save();
    this.#list();
  }

  #reviewUnasked() {
    if (endOf(this.bench.work.node).depth <= LONGEST_UNASKED_REVIEW) this.bench.reviewLine();
  }

  #list() {
    this.earlier = keptAnalyses().filter(({ id }) => id !== this.bench.work.id);
  }

  #changed() {
    this.#behind = true;
    if (this.#resting) return;
    this.#save();
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      if (this.#behind) this.#changed();
    }, SAVE_EVERY);
  }

  #save() {
    const { work } = this.bench;
    const before = work.id;
    work.save();
    this.#address = addressOf(work.snapshot) ?? keptAddress(work.id);
    this.#behind = false;
    remember(this.#address);
    if (work.id !== before) this.#list();
  }

  #leave() {
    if (this.#behind) this.bench.work.save(this.#address);
    this.#behind = false;
  }
}
