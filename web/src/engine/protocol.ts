// The calls that the library answers. The Rust side is wasm/src/request/mod.rs.

export type Lang = "en" | "fr";
export type Text = Record<Lang, string>;
export type Game = "babylon" | "boxes";
export type View = "play" | "train" | "analyse" | "experiment";
export type Rule = "both" | "colour" | "height";
export type Seat = "first" | "second";
export type Outcome = Seat | "draw";
/** The left or the right player. Either may have the first seat. */
export type Side = 0 | 1;
/** A whole number that may not fit a JavaScript number. */
export type Amount = string;
/** A move as places on the table, from 0: a stack and the one that it covers, or one box. */
export type Step = number[];

/** A game: a start and the moves played from it. */
export interface Setup {
  game: Game;
  start: string;
  rule: Rule;
  misere: boolean;
  circle: boolean;
  moves: Step[];
}

export type Field =
  "tab" | "card" | "formula" | "where" | "colours" | "tablets" | "size" | "strategy" | "seat";

/** Everything that the address holds. */
export interface Route extends Setup {
  view: View;
  /** How many of the moves are on the table; the rest can be redone. */
  at: number;
  /** `human`, a level or a strategy, by side. */
  players: [string, string];
  starter: Side;
  seed: number;
  soluna: boolean;
  /** In a Soluna match, the rounds won before this one, by side. */
  score: [number, number] | null;
  fields: Partial<Record<Field, string>>;
}

export interface Failure {
  kind: "input" | "limit" | "crash";
  message: Text;
  hint: Text | null;
  line: number | null;
  /** The input before, at and after the fault. */
  place: [string, string, string] | null;
  /** The command that would do what the page cannot. */
  command: string | null;
}

export interface Stack {
  colour: number;
  height: number;
}

export interface Pile extends Stack {
  place: number;
  name: string;
  /** From the bottom up. */
  layers: Stack[];
  /** The places of the piles that it may go on. */
  targets: number[];
}

interface AnyTable {
  /** The position, or the boxes left. */
  position: string;
  mover: Seat;
  outcome: Outcome | null;
  log: { seat: Seat; short: string; said: Text }[];
}

export interface StacksTable extends AnyTable {
  game: "babylon";
  places: number;
  /** How many piles of the start are like its first. */
  run: number;
  piles: Pile[];
}

export interface BoxesTable extends AnyTable {
  game: "boxes";
  boxes: { value: Amount; taken: { seat: Seat; turn: number } | null }[];
  open: number[];
  totals: Record<Seat, Amount>;
  /** What is left in the odd and in the even places. */
  parity: [Amount, Amount];
}

export type Table = StacksTable | BoxesTable;

export interface Named {
  name: string;
  label: Text;
}

export interface Catalogue {
  levels: Named[];
  strategies: (Named & { description: Text; deterministic: boolean })[];
  /** The paint of each colour, as in the figures. */
  paints: string[];
  roundsToWin: number;
  mostBoxes: number;
}

export interface Judgement {
  /** Who wins with best play after the move. */
  outcome: Outcome;
  /** Whether no other move does better for the mover. */
  best: boolean;
  /** Boxes: the final margin for the mover. */
  worth: Amount | null;
}

export interface Branch {
  step: Step;
  seat: Seat;
  short: string;
  said: Text;
  /** The position, or the boxes left, after the move. */
  result: string;
  finished: boolean;
  /** Babylon: the names of the stack and its target, for each move that has this result. */
  pairs: [string, string][];
  judgement: Judgement | null;
}

export interface Mistake {
  /** The number of moves before it. */
  at: number;
  comment: Text;
  better: Step | null;
  /** The best play that follows the mistake. */
  punishment: Step[];
}

export interface Review {
  /** Before any move and after each: who wins with best play, and the margin for the first seat. */
  standings: { outcome: Outcome | null; margin: Amount | null }[];
  mistakes: Mistake[];
  /** The `at` of the mistake that settled the game. */
  decisive: number | null;
  summary: Text;
}

export interface RowReading {
  countFirst: boolean | null;
  header: boolean | null;
  decimal: "comma" | "point" | null;
  column: string | null;
}

export type FigureKind = "position" | "game" | "line" | "tree" | "strategy" | "card";

export interface TreeShape {
  merged: boolean;
  symmetry: boolean;
  depth: number | null;
  verdicts: boolean;
}

export type Claim = Record<"formula" | "where" | "colours" | "tablets", string>;

export interface Orders {
  boxes: number;
  wins: number;
  draws: number;
  losses: number;
  min_margin: number;
  max_margin: number;
}

export interface Round {
  score: [number, number];
  champion: Side | null;
  nextStarter: Side;
}

type Call<Question, Answer> = { question: Question; answer: Answer };

/** Calls that only apply the rules to a table of bounded size, and so answer at once. */
export interface QuickCalls {
  catalogue: Call<object, Catalogue>;
  readLink: Call<{ text: string }, Route>;
  writeLink: Call<{ route: Route }, string>;
  table: Call<{ setup: Setup }, Table>;
  record: Call<{ setup: Setup }, string>;
  readPosition: Call<{ text: string }, { text: string; stacks: Stack[] }>;
  writePosition: Call<{ stacks: Stack[] }, string>;
  readRow: Call<{ text: string; reading: RowReading }, { row: string; notes: Text[] }>;
  deal: Call<{ count: number; strong: boolean; seed: number }, string>;
  toss: Call<{ seed: number }, string>;
  round: Call<{ route: Route }, Round>;
  followCard: Call<{ setup: Setup; targets: string[] }, { reached: (number | null)[]; reply: Step | null }>;
}

/** Calls that solve, and so run in a worker. */
export interface SlowCalls {
  choose: Call<{ setup: Setup; player: string; seed: number }, { step: Step; reason: Text; guess: boolean }>;
  /** With `distinct`, moves that only rename the colours of another are left out. */
  branches: Call<{ setup: Setup; judged: boolean; distinct: boolean }, Branch[]>;
  verdict: Call<
    { setup: Setup },
    { outcome: Outcome; headline: Text; reason: Text | null; strategies: Text[] }
  >;
  review: Call<{ setup: Setup }, Review>;
  figure: Call<{ setup: Setup; kind: FigureKind; shape: TreeShape; lang: Lang }, string>;
  card: Call<{ setup: Setup }, { targets: string[] }>;
  verify: Call<
    { setup: Setup; card: string },
    {
      valid: boolean;
      sentence: Text;
      notes: Text[];
      targets: string[];
      gap: { from: string; to: string } | null;
    }
  >;
  winners: Call<{ setup: Setup; starts: number[][] }, Seat[]>;
  /** A counter-example is `playable` if it fits on the page's table. */
  check: Call<
    { setup: Setup; claim: Claim },
    { sentence: Text; counterexample: { position: string; playable: boolean } | null }
  >;
  audit: Call<{ setup: Setup; strategy: string; seat: Seat }, { moves: Step[]; sentences: Text[] }>;
  solunaStarts: Call<object, number[][]>;
  orders: Call<{ boxes: number }, Orders[]>;
}

export type Reply<Answer> = { answer: Answer } | { failure: Failure };
