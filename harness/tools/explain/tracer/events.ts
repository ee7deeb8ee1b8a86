// What the harness and the tracer say to each other. A function or a place is known by its index in the
// instrumented program's list of them.
import type { CallRecord } from "../trace.ts";
import type { GridEvent } from "./grids.ts";
import type { SnapshotEvent } from "./snapshots.ts";

/** What to record. With no plan the tracer only surveys the run. */
export interface TracePlan {
  recursive: number[];
  helpers: number[];
  isPictured: boolean;
  /** The survey never finished, so this run ends when the trace is full, or on entering this many functions. */
  stopAfter?: number;
}

/** How much of an endless recursion is recorded. */
export const DEPTH_RECORDED = 100;

/** The stack has grown deeper than ever before. */
export interface Dive {
  type: "dive";
  /** How many calls of each function are running. */
  depths: number[];
  /** How many functions had been entered when the stack was deep enough to show the pattern. */
  entered: number;
}

/** `at` is how many bytes the program had printed. */
export interface CallEvent {
  type: "call";
  at: number;
  id: number;
  parent?: number;
  args: number[];
  /** Which arguments are objects that the parent was given too. */
  inherited: number[];
  place?: number;
}

export interface ReturnEvent {
  type: "return";
  at: number;
  call: number;
  place?: number;
  facts: Pick<CallRecord, "ending" | "result" | "cursor" | "hasEffect" | "storesResult">;
}

export type TraceEvent =
  | { type: "recursive"; id: number }
  | Dive
  | { type: "surfaced" }
  | SnapshotEvent
  | GridEvent
  | CallEvent
  | ReturnEvent
  | { type: "cut"; at: number };

/** One running call of an instrumented function. */
export interface Frame {
  id: number;
  args: unknown[];
  /** How many functions had been entered, with this one. */
  entered: number;
  /** Its number among the recorded calls, if it is one. */
  call?: number;
  /** The last few values that it stored outside itself. */
  stored?: unknown[];
  cursor?: number[];
  returned: boolean;
  result?: unknown;
  /** The places of the call, and of the statement that returned. */
  from?: number;
  place?: number;
}

/** What the tracer does with a run: survey it or record it. */
export interface Observer {
  enter(frame: Frame): void;
  leave(frame: Frame): void;
  stored?(value: unknown): void;
  /** `at` is the row and the column, if both are parameters. */
  grid?(name: string, grid: unknown, at: unknown[]): void;
}

/** Async functions and generators need not end in the order that they began. */
export function removeFrame(stack: Frame[], frame: Frame): void {
  if (stack[stack.length - 1] === frame) stack.pop();
  else stack.splice(stack.lastIndexOf(frame), 1);
}
