// The second run: every call and return of the planned functions, and what was printed between them.
// Output is measured by the size of the output file, so every way of printing counts.
import { fstatSync } from "node:fs";
import { MOST_CALLS, MOST_HELPER_CALLS } from "../trace.ts";
import {
  removeFrame,
  type Frame,
  type Observer,
  type ScriptPosition,
  type TraceEvent,
  type TracePlan,
} from "./events.ts";
import { Grids } from "./grids.ts";
import { snapshotTaker } from "./snapshots.ts";
import { isPrimitive } from "./value-text.ts";

const NO_BYTES = new Uint8Array();
// Measuring takes a system call, so a place that never prints is given up on, as is the rest of a long loop of prints.
const MOST_SILENT_CHECKS = 16;
const MOST_PRINTS_IN_A_STEP = 100;
const STORES_REMEMBERED = 4;

/** An interactive program prints to a pipe, which has no size. */
const printsToFile = fstatSync(1).isFile();

function printedBytes(): number {
  if (!printsToFile) return 0;
  // lib/writer.ts sends what it holds before any bytes that it is given.
  process.stdout.write(NO_BYTES);
  return fstatSync(1).size;
}

/** Where the program's innermost running calls stand, nearest first. */
function positions(): ScriptPosition[] {
  const { prepareStackTrace, stackTraceLimit } = Error as {
    prepareStackTrace?: unknown;
    stackTraceLimit: number;
  };
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, {
    prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites,
    stackTraceLimit: 10,
  });
  Error.captureStackTrace(holder, positions);
  const sites = holder.stack!.filter((site) => site.getFileName()?.endsWith("rewritten.cjs")).slice(0, 3);
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites.map((site) => [site.getLineNumber()!, site.getColumnNumber()!]);
}

export function recorder(plan: TracePlan, emit: (event: TraceEvent) => void): Observer {
  const take = snapshotTaker(emit, plan.isPictured);
  const grids = new Grids(emit);
  const stack: Frame[] = [];
  const room = { recursive: MOST_CALLS, helpers: MOST_HELPER_CALLS };
  const kinds: (keyof typeof room | undefined)[] = [];
  for (const kind of ["recursive", "helpers"] as const) for (const id of plan[kind]) kinds[id] = kind;
  const silentChecks: number[] = [];
  let calls = 0;
  let isCut = false;
  let printed = 0;
  let printsInStep = 0;

  function beginStep(): number {
    printsInStep = 0;
    grids.reportAll();
    return (printed = printedBytes());
  }

  process.on("exit", () => isCut || grids.reportAll());

  return {
    enter(frame) {
      if (plan.stopAfter !== undefined && (isCut || frame.entered > plan.stopAfter)) process.exit(1);
      const { id, args } = frame;
      const kind = kinds[id];
      if (!kind || isCut) return;
      isCut = room[kind]-- === 0;
      if (isCut) return emit({ type: "cut", at: beginStep() });
      const parent = stack[stack.length - 1] as Frame | undefined;
      emit({
        type: "call",
        at: beginStep(),
        id,
        parent: parent?.call,
        args: args.map((arg) => take(arg)),
        inherited: [...args.keys()].filter(
          (index) => !isPrimitive(args[index]) && parent?.args.includes(args[index]),
        ),
        callers: positions().slice(1),
      });
      frame.call = calls++;
      stack.push(frame);
    },
    leave(frame) {
      const { call, returned, result, place, stored, cursor } = frame;
      if (call === undefined || isCut) return;
      removeFrame(stack, frame);
      const taken = result === undefined ? undefined : take(result);
      const stores = stored && {
        hasEffect: true,
        storesResult: taken !== undefined && stored.includes(result),
      };
      const ending = returned ? "returned" : "threw";
      emit({
        type: "return",
        at: beginStep(),
        call,
        place,
        facts: { ending, result: taken, cursor, ...stores },
      });
    },
    stored(value) {
      const frame = stack[stack.length - 1] as Frame | undefined;
      if (frame && !isCut && (frame.stored ??= []).push(value) > STORES_REMEMBERED) frame.stored.shift();
    },
    grid(name, grid, at) {
      const frame = stack[stack.length - 1] as Frame | undefined;
      if (!frame || isCut || plan.isPictured) return;
      grids.follow(name, grid);
      if (at.length > 0 && at.every((index) => Number.isInteger(index) && frame.args.includes(index)))
        frame.cursor ??= at as number[];
    },
    after(place) {
      if (isCut || silentChecks[place] === MOST_SILENT_CHECKS || printsInStep === MOST_PRINTS_IN_A_STEP)
        return;
      const before = printed;
      printed = printedBytes();
      silentChecks[place] = printed > before ? -Infinity : (silentChecks[place] ?? 0) + 1;
      if (printed === before) return;
      printsInStep++;
      emit({ type: "printed", place });
    },
  };
}
