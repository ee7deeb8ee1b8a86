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
import { Snapshots } from "./snapshots.ts";
import { isPrimitive } from "./value-text.ts";

const NO_BYTES = new Uint8Array();
// Measuring takes a system call, so a place that never prints is given up on, as is the rest of a long loop of prints.
const MOST_SILENT_CHECKS = 16;
const MOST_PRINTS_IN_A_STEP = 100;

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

function outerValue(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined; // The name is that of a local which does not exist yet.
  }
}

export function recorder(plan: TracePlan, emit: (event: TraceEvent) => void): Observer {
  const snapshots = new Snapshots(emit, plan.isPictured);
  const stack: Frame[] = [];
  const room = { recursive: MOST_CALLS, helpers: MOST_HELPER_CALLS };
  const kinds: (keyof typeof room | undefined)[] = [];
  for (const kind of ["recursive", "helpers"] as const) for (const id of plan[kind]) kinds[id] = kind;
  const silentChecks: number[] = [];
  let outermost: Frame | undefined;
  let calls = 0;
  let isCut = false;
  let printed = 0;
  let printsInStep = 0;
  /** Where the wrapper that is about to call its function was itself called. */
  let wrapperCallers: ScriptPosition[] | undefined;

  function beginStep(): number {
    printsInStep = 0;
    return (printed = printedBytes());
  }

  function gridsOf({ args, outer }: Frame): (number | null)[] {
    return [...args, ...(outer?.() ?? []).map(outerValue)].map((value) => snapshots.takeGrid(value) ?? null);
  }

  function record(frame: Frame, reused?: boolean): void {
    const kind = kinds[frame.id];
    if (!kind || isCut) return;
    isCut = room[kind]-- === 0;
    if (isCut) return emit({ type: "cut", at: beginStep() });
    const { id, args } = frame;
    const parent = stack[stack.length - 1] as Frame | undefined;
    emit({
      type: "call",
      at: beginStep(),
      id,
      parent: parent?.call,
      args: args.map((arg) => snapshots.take(arg)),
      inherited: [...args.keys()].filter(
        (index) => !isPrimitive(args[index]) && parent?.args.includes(args[index]),
      ),
      grids: gridsOf(frame),
      callers: wrapperCallers ?? positions().slice(1),
      reused,
    });
    wrapperCallers = undefined;
    frame.call = calls++;
    if (stack.push(frame) === 1) outermost = frame;
  }

  process.on("exit", () => {
    if (outermost && !isCut) emit({ type: "end", call: outermost.call!, grids: gridsOf(outermost) });
  });

  function leave(frame: Frame): void {
    const { call, returned, result, place } = frame;
    if (call === undefined || isCut) return;
    removeFrame(stack, frame);
    emit({
      type: "return",
      at: beginStep(),
      call,
      threw: !returned,
      result: result === undefined ? undefined : snapshots.take(result),
      grids: gridsOf(frame),
      place,
    });
  }

  return {
    enter(frame) {
      if (plan.stopAfter !== undefined && (isCut || frame.entered > plan.stopAfter)) process.exit(1);
      record(frame);
    },
    leave,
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
    // A wrapper that answers without calling its function, as memoize does, has reused a result.
    watchWrapper(id, wrapper) {
      if (kinds[id] !== "recursive") return wrapper;
      return new Proxy(wrapper, {
        apply(_, self: unknown, args: unknown[]): unknown {
          if (isCut) return Reflect.apply(wrapper, self, args);
          const callsBefore = calls;
          wrapperCallers ??= positions();
          const result: unknown = Reflect.apply(wrapper, self, args);
          if (calls > callsBefore) return result;
          const frame = { id, args, entered: 0, returned: true, result };
          record(frame, true);
          leave(frame);
          return result;
        },
      });
    },
  };
}
