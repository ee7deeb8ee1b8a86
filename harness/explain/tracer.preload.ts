// Runs an instrumented program and writes what its functions do, a line of JSON per event. Each line is
// written at once, so a crash or a kill loses nothing.
import { fstatSync, openSync, readFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { inspect } from "node:util";
import { MOST_CALLS, MOST_HELPER_CALLS, type Snapshot } from "./trace.ts";

/** With no plan the tracer only surveys which functions recurse. */
export interface TracePlan {
  recursive: number[];
  helpers: number[];
}

/** `at` is how many bytes the program had printed by then. */
export type TraceEvent =
  | { type: "recursive"; id: number }
  | {
      type: "call";
      at: number;
      id: number;
      parent?: number;
      args: Snapshot[];
      sites: [line: number, column: number][];
    }
  | { type: "return"; at: number; call: number; threw: boolean; result?: Snapshot }
  | { type: "cut"; at: number };

interface Frame {
  id: number;
  /** Its number among the recorded calls, if it is one. */
  call?: number;
  returned?: boolean;
  result?: unknown;
}

const LONGEST_TEXT = 60;
const NO_BYTES = new Uint8Array();

const planFile = join(dirname(process.argv[1]), "plan.json");
const plan = (JSON.parse(readFileSync(planFile, "utf8")) as TracePlan | null) ?? undefined;
const log = openSync(".trace", "w");
const { stringify } = JSON;
const stack: Frame[] = [];

function emit(event: TraceEvent): void {
  writeSync(log, `${stringify(event)}\n`);
}

function printedBytes(): number {
  // lib/writer.ts sends what it holds before any bytes that it is given.
  process.stdout.write(NO_BYTES);
  return fstatSync(1).size;
}

/** Runs no getter, proxy trap or custom inspector of the program's. */
function snapshot(value: unknown): Snapshot {
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
  const options = {
    depth: 1,
    maxArrayLength: 8,
    maxStringLength: LONGEST_TEXT,
    breakLength: Infinity,
    compact: true,
    customInspect: false,
    showProxy: true,
  };
  const full = inspect(value, options)
    .replace(/^\w+Array\(\d+\) /, "")
    .replace(/\.\.\. \d+ more items?/g, "…");
  const text = full.length > LONGEST_TEXT ? `${full.slice(0, LONGEST_TEXT)}…` : full;
  return [typeof value === "string" && value.length <= 1000 ? value : text, text];
}

/** Where the calls beneath the entered function stand in the program, nearest first. */
function callSites(): [number, number][] {
  const { prepareStackTrace, stackTraceLimit } = Error as {
    prepareStackTrace?: unknown;
    stackTraceLimit: number;
  };
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, {
    prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites,
    stackTraceLimit: 8,
  });
  Error.captureStackTrace(holder);
  const sites = holder.stack!.filter((site) => site.getFileName()?.endsWith("rewritten.cjs")).slice(1, 3);
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites.map((site) => [site.getLineNumber()!, site.getColumnNumber()!]);
}

const activations: number[] = [];
const recursive = new Set<number>();

/** A function that is entered while it is still running recurses, and so does everything in between. */
function survey(id: number): void {
  if (!activations[id]) return;
  for (let index = stack.length - 1; index >= 0; index--) {
    const between = stack[index].id;
    if (!recursive.has(between)) emit({ type: "recursive", id: between });
    recursive.add(between);
    if (between === id) return;
  }
}

const counts = { recursive: 0, helpers: 0 };
let cut = false;

function record(id: number, args: unknown[], { recursive: wanted, helpers }: TracePlan): number | undefined {
  const kind = wanted.includes(id) ? "recursive" : helpers.includes(id) ? "helpers" : undefined;
  if (!kind || cut) return undefined;
  cut = counts[kind] === (kind === "recursive" ? MOST_CALLS : MOST_HELPER_CALLS);
  if (cut) {
    emit({ type: "cut", at: printedBytes() });
    return undefined;
  }
  emit({
    type: "call",
    at: printedBytes(),
    id,
    parent: stack[stack.length - 1]?.call,
    args: args.map(snapshot),
    sites: callSites(),
  });
  counts[kind]++;
  return counts.recursive + counts.helpers - 1;
}

const tracer = {
  enter(id: number, args: unknown[]): Frame {
    if (!plan) survey(id);
    const frame = { id, call: plan && record(id, args, plan) };
    if (!plan || frame.call !== undefined) stack.push(frame);
    activations[id] = (activations[id] ?? 0) + 1;
    return frame;
  },
  result<T>(frame: Frame, value: T): T {
    frame.returned = true;
    frame.result = value;
    return value;
  },
  leave(frame: Frame): void {
    activations[frame.id]--;
    if (plan && frame.call === undefined) return;
    // Async functions and generators need not end in the order that they began.
    if (stack[stack.length - 1] === frame) stack.pop();
    else stack.splice(stack.lastIndexOf(frame), 1);
    if (frame.call === undefined || cut) return;
    emit({
      type: "return",
      at: printedBytes(),
      call: frame.call,
      threw: !frame.returned,
      result: frame.result === undefined ? undefined : snapshot(frame.result),
    });
  },
};

Object.defineProperty(globalThis, "__tracer", { value: tracer });
