// The JSON that the page exchanges with `kogoma_api::app`, and what the page stores.

type Side = "sente" | "gote";
type Language = "kana" | "ja" | "en";
type Faces = "animals" | "kanji" | "moves";
type Result = "win" | "loss" | "draw";
/** Hiragana and English, with ordinary Japanese between them unless only children read it. */
type Phrase = readonly [string, string] | readonly [string, string, string];
type Names = Record<Language, string>;
/** Squares to the right and forward, as the piece's owner sees them. */
type Direction = [number, number];

interface PieceInfo {
  names: Names;
  glyph: string;
  animal: string | null;
  promoted: boolean;
  steps: Direction[];
  slides: Direction[];
}

interface VariantSummary {
  name: string;
  names: Names;
  files: number;
  ranks: number;
}

interface VariantInfo extends VariantSummary {
  /** The switches that differ from the game's own rules. */
  rules: string[];
  /** Files are lettered from the left, as Dobutsu's players do. */
  lettered: boolean;
  /** Reaching the far rank can win. */
  goal: boolean;
  zone: number;
  animals: boolean;
  pieces: Record<string, PieceInfo>;
  /** The kinds that a hand can hold. */
  hand: string[];
  switches: { key: string; value: string; values: string[] }[];
  handicaps: { name: string; names: Names; sfen: string; removed: string[] }[];
}

interface RuleSet {
  variant: string;
  rules?: string[];
}

interface GameSpec extends RuleSet {
  start?: string | null;
  moves?: string[];
}

interface Piece {
  kind: string;
  side: Side;
}

interface Layout {
  turn: Side;
  board: Record<string, Piece>;
  hands: Record<Side, Record<string, number>>;
}

interface Attack {
  from: string;
  to: string;
}

interface LegalMove {
  usi: string;
  notation: string;
  from: string | null;
  to: string;
  kind: string;
  becomes: string;
  /** What goes to the mover's hand. */
  gains: string | null;
  /** How the mover's last royal piece could then be captured. */
  dangers: Attack[];
}

interface Outcome {
  winner: Side | null;
  reason: string;
}

interface GameView extends Layout {
  sfen: string;
  moves: LegalMove[];
  checks: Attack[];
  last: { from: string | null; to: string } | null;
  can_declare: boolean;
  outcome: Outcome | null;
  history: string[];
}

/** An exact result, or else the engine's score in hundredths of a pawn. */
interface Worth {
  result: Result | null;
  plies: number | null;
  score: number | null;
}

interface RankedMove extends Worth {
  usi: string;
  notation: string;
  line: string[];
}

interface Evaluation extends Worth {
  source: "table" | "engine";
  moves: RankedMove[];
}

/** What a record holds besides, such as times and its closing word. The page carries it to an export. */
interface Extra {
  ending?: string;
  winner?: Side;
}

/** A move of a tree. Its parent comes earlier in the list, and is null for a first move. */
interface FlatMove {
  parent: number | null;
  usi: string;
  notation?: string;
  comment?: string;
  extra?: Extra;
}

interface FlatRecord extends RuleSet {
  start: string | null;
  headers?: [string, string][];
  comment?: string;
  moves: FlatMove[];
  extra?: Extra;
  outcome?: Outcome | null;
  /** What the reader found odd, in English. */
  remarks?: string[];
}

interface NamedMove {
  usi: string;
  notation: string;
}

interface ReviewedMove extends NamedMove {
  side: Side;
  source: "table" | "engine";
  grade: string;
  before: Worth;
  after: Worth;
  best: NamedMove[];
  refutation: NamedMove[];
  explanation: string;
}

interface Review {
  moves: ReviewedMove[];
  losing_ply: number | null;
}

interface Puzzle {
  sfen: string;
  plies: number;
  solution: NamedMove[];
}

interface Card {
  sfen: string;
  moves: string[];
  answer: string;
}

interface Status {
  /** How far a table has come, from 0 to 1. */
  solving: number | null;
  failure: string | null;
}

interface Ending {
  material: string;
  solved: boolean;
}

interface EndingCensus {
  positions: number;
  wins: number;
  draws: number;
  losses: number;
  longest_win: { plies: number; sfen: string } | null;
  longest_loss: { plies: number; sfen: string } | null;
}

interface StudyPlan {
  game: GameSpec;
  nodes: number;
  games: number;
  seed: number;
}

interface Share {
  count: number;
  share: number;
  interval: [number, number];
}

interface Estimate {
  value: number;
  interval: [number, number] | null;
}

interface StudyReport extends Record<Side | "draws" | "capped", Share> {
  games: number;
  endings: { reason: string; count: number }[];
  length: Estimate | null;
  branching: Estimate | null;
  refinement: Estimate | null;
  lengths: { bin_width: number; histogram: number[] };
}

/** A person, or the computer at level 1 to 8 or at its best. */
type Player = "human" | "best" | `${number}`;

/** Each operation's request and answer. */
interface Operations {
  status: [object, Status];
  variants: [object, { variants: VariantSummary[] }];
  variant: [RuleSet, VariantInfo];
  view: [{ game: GameSpec; solo?: boolean; history?: boolean }, GameView];
  compose: [RuleSet & { layout: Layout }, { sfen: string; problem: string | null }];
  diagram: [{ game: GameSpec; kanji?: boolean; flipped?: boolean }, { svg: string }];
  reply: [{ game: GameSpec; level: Player; seed: number; nodes?: number }, { usi: string }];
  evaluate: [{ game: GameSpec; nodes?: number; exact?: boolean }, Evaluation];
  review: [{ game: GameSpec; loser: Side | null }, Review];
  import: [{ text?: string; base64?: string; fallback?: RuleSet }, FlatRecord];
  replay: [{ record: FlatRecord }, FlatRecord];
  export: [
    { record: FlatRecord; format: string },
    { text: string; base64: string; extension: string; dropped: string[] },
  ];
  puzzles: [{ seed: number; count: number; plies: number | null; theme: string | null }, { puzzles: Puzzle[] }];
  repertoire: [{ plies: number }, { cards: Card[] }];
  endings: [RuleSet, { endings: Ending[] }];
  ending: [RuleSet & { material: string; seed: number }, { census: EndingCensus; samples: string[] }];
  solve: [RuleSet & { material: string }, object];
  "study-game": [{ plan: StudyPlan; index: number }, object];
  "study-report": [{ plan: StudyPlan; played: object[] }, StudyReport];
}

interface ClockState {
  increment: number;
  byoyomi: number;
  /** Milliseconds of main time. */
  left: Record<Side, number>;
}

interface SavedGame {
  id: string;
  child: boolean;
  variant: string;
  rules: string[];
  start: string | null;
  moves: string[];
  players: Record<Side, Player>;
  clock: ClockState | null;
  outcome: Outcome | null;
  updated: number;
}

interface ScreenContext {
  root: HTMLElement;
  params: URLSearchParams;
  /** Aborted when the user leaves the screen. */
  signal: AbortSignal;
}
