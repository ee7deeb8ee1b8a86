// A recorded run, in a form that can be stored as JSON and replayed in the terminal or the page.
// Its parts refer to each other by index, so that a value which many calls share is stored once.
import type { Step, TracedCall } from "../../base/api/index.ts";
import { clipped } from "../../base/core/text.ts";
import type { Verdict } from "../../base/core/verdict.ts";

export const MOST_CALLS = 10_000;
export const MOST_HELPER_CALLS = 100_000;
/** A recursion is stopped at this depth, which is more than BOJ's stack can hold. */
export const DEEPEST = 2 ** 20;
/** How much of a value a row of the tree shows. */
export const BRIEF = 40;

/** A grid with more rows or columns is not drawn. */
export const LONGEST_SIDE = 128;

export const withCommas = (count: number): string => count.toLocaleString("en");

export type Value = TracedCall["args"][number];

/** A value of the program's, as it was at one moment. */
export interface Snapshot {
  /** As it would be written in code. */
  text: string;
  /** The value was too large to keep whole. */
  cut?: boolean;
  /** What a picture is given, if there is one. */
  value?: Value;
}

export interface Site {
  /** An index into `sources`. */
  source: number;
  line: number;
}

export interface CallRecord {
  name: string;
  parameters: string[];
  /** The call in brief, such as `solve(board, 3)`. */
  label: string;
  /** These and the result are indexes into `snapshots`. */
  args: number[];
  result?: number;
  /** The places of the arguments that are objects handed down from call to call, such as a board or a memo. */
  shared: number[];
  ending?: "returned" | "threw";
  helper?: boolean;
  /** An index into `calls`. */
  parent?: number;
  depth: number;
  /** The steps at which it begins and returns. */
  firstStep: number;
  lastStep?: number;
  /** The row and column of a grid that its arguments point at. */
  cursor?: number[];
  /** It printed or stored something, or a call beneath it did. */
  hasEffect?: boolean;
  storesResult?: boolean;
  /** It gave an earlier call's result without doing that call's work. */
  reused?: boolean;
  /** It is the `nth` of `times` calls with equal arguments and results. */
  repeat?: { nth: number; times: number };
}

export type Cell = [row: number, column: number, text: string];

export interface GridRecord {
  name: string;
  /** In order. Those of step 0 are the whole grid, as it was first seen. */
  changes: [step: number, ...Cell][];
  isLarge?: boolean;
}

export interface StepRecord {
  kind: Step["kind"];
  call?: number;
  printed?: string;
  /** The line that called, returned or failed. */
  site?: Site;
}

export interface Trace {
  title: string;
  input: string;
  sources: { name: string; text: string }[];
  calls: CallRecord[];
  steps: StepRecord[];
  snapshots: Snapshot[];
  grids: GridRecord[];
  /** The program made more calls than are recorded. */
  cut: boolean;
  /** A runaway is a recursion that only went deeper, at least to that depth, until it was stopped. */
  failure?: { verdict: Verdict; message: string; site?: Site; runaway?: { name: string; depth: number } };
}

/** What follows a call's label: its result in brief, or a cross if it threw. */
export function outcome({ snapshots }: Trace, { ending, result }: CallRecord): string {
  if (ending === "threw") return " ✗";
  return result === undefined ? "" : ` → ${clipped(snapshots[result].text, BRIEF)}`;
}

/** Calls are stored in the order that they began, so a call's first child comes right after it. */
export function hasChildren(calls: CallRecord[], call: number): boolean {
  return calls[call + 1]?.parent === call;
}
