// The second run: every call and return of the planned functions, and what was printed between them.
// Output is measured by the size of the output file, so every way of printing counts.
import { fstatSync } from "node:fs";
import { MOST_CALLS, MOST_HELPER_CALLS } from "../trace.ts";
import { removeFrame, type Frame, type Observer, type TraceEvent, type TracePlan } from "./events.ts";
import { Grids } from "./grids.ts";
import { snapshotTaker } from "./snapshots.ts";
import { isPrimitive } from "./value-text.ts";

const NO_BYTES = new Uint8Array();
const STORES_REMEMBERED = 4;

/** An interactive program prints to a pipe, which has no size. */
const printsToFile = fstatSync(1).isFile();

function printedBytes(): number {
  if (!printsToFile) return 0;
  // lib/writer.ts sends what it holds before any bytes that it is given.
  process.stdout.write(NO_BYTES);
  return fstatSync(1).size;
}

export function recorder(plan: TracePlan, emit: (event: TraceEvent) => void): Observer {
  const take = snapshotTaker(emit, plan.isPictured);
  const grids = new Grids(emit);
  const stack: Frame[] = [];
  const room = { recursive: MOST_CALLS, helpers: MOST_HELPER_CALLS };
  const kinds: (keyof typeof room | undefined)[] = [];
  for (const kind of ["recursive", "helpers"] as const) for (const id of plan[kind]) kinds[id] = kind;
  let calls = 0;
  let isCut = false;

  function beginStep(): number {
    grids.reportAll();
    return printedBytes();
  }

  process.on("exit", () => isCut || grids.reportAll());

  return {
    enter(frame) {
      if (plan.stopAfter !== undefined && (isCut || frame.entered > plan.stopAfter)) process.exit(1);
      const { id, args, from: place } = frame;
      const kind = kinds[id];
      if (!kind || isCut) return;
      isCut = room[kind]-- === 0;
      if (isCut) return emit({ type: "cut", at: beginStep() });
      const parent = stack[stack.length - 1] as Frame | undefined;
      const inherited = [...args.keys()].filter(
        (index) => !isPrimitive(args[index]) && parent?.args.includes(args[index]),
      );
      const at = beginStep();
      emit({
        type: "call",
        at,
        id,
        parent: parent?.call,
        args: args.map((arg) => take(arg)),
        inherited,
        place,
      });
      frame.call = calls++;
      stack.push(frame);
    },
    leave(frame) {
      const { call, returned, result, from, place = from, stored, cursor } = frame;
      if (call === undefined || isCut) return;
      removeFrame(stack, frame);
      const taken = result === undefined ? undefined : take(result);
      const storesResult = taken !== undefined && stored?.includes(result);
      const facts = { result: taken, cursor, storesResult, ...(stored && { hasEffect: true }) };
      emit({
        type: "return",
        at: beginStep(),
        call,
        place,
        facts: { ...facts, ending: returned ? "returned" : "threw" },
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
  };
}
