// What the harness and the tracer say to each other. A function or a place is known by its index in the
// instrumented program's list of them.
import type { SnapshotEvent } from "./snapshots.ts";

/** What to record. With no plan the tracer only surveys the run. */
export interface TracePlan {
  recursive: number[];
  helpers: number[];
  isPictured: boolean;
  /** The survey never finished, so this run ends when the trace is full, or on entering this many functions. */
  stopAfter?: number;
}

export const INNERMOST_FRAMES = 8;

/** The stack has grown deeper than ever before. */
export interface Dive {
  type: "dive";
  /** How many calls of each function are running. */
  depths: number[];
  /** The outermost calls, and then the `INNERMOST_FRAMES`. */
  frames: { id: number; args: string[] }[];
  /** How many functions had been entered when the stack was deep enough to show the pattern. */
  entered: number;
}

export type ScriptPosition = [line: number, column: number];

/** `at` is how many bytes the program had printed. `grids` follows the function's parameters, then its outer grids. */
export interface CallEvent {
  type: "call";
  at: number;
  id: number;
  parent?: number;
  args: number[];
  /** Which arguments are objects that the parent was given too. */
  inherited: number[];
  grids: (number | null)[];
  callers: ScriptPosition[];
  reused?: boolean;
}

export interface ReturnEvent {
  type: "return";
  at: number;
  call: number;
  threw: boolean;
  result?: number;
  grids: (number | null)[];
  place?: number;
}

export type TraceEvent =
  | { type: "recursive"; id: number }
  | Dive
  | { type: "surfaced" }
  | SnapshotEvent
  | CallEvent
  | ReturnEvent
  | { type: "printed"; place: number }
  /** The grids of the last outermost call, as they are when the program ends. */
  | { type: "end"; call: number; grids: (number | null)[] }
  | { type: "cut"; at: number };

/** One running call of an instrumented function. */
export interface Frame {
  id: number;
  args: unknown[];
  /** How many functions had been entered, with this one. */
  entered: number;
  /** Its number among the recorded calls, if it is one. */
  call?: number;
  /** Gives a reader for each outer variable that may be a grid. */
  outer?: () => (() => unknown)[];
  returned: boolean;
  result?: unknown;
  /** Of the statement that returned. */
  place?: number;
}

/** What the tracer does with a run: survey it or record it. */
export interface Observer {
  enter(frame: Frame): void;
  leave(frame: Frame): void;
  /** A call at this place has ended, and may have printed. */
  after?(place: number): void;
  /** Stands in for the function that was made by wrapping function `id`. */
  watchWrapper?(id: number, wrapper: Function): Function;
}

/** Async functions and generators need not end in the order that they began. */
export function removeFrame(stack: Frame[], frame: Frame): void {
  if (stack[stack.length - 1] === frame) stack.pop();
  else stack.splice(stack.lastIndexOf(frame), 1);
}
