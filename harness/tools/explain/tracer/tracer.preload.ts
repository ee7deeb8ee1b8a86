// Runs inside an instrumented program, whose functions call `__tracer`, and writes what they do, a line of JSON per
// event. Each line is written at once, so a crash or a kill loses nothing.
import { openSync, readFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Frame, TraceEvent, TracePlan } from "./events.ts";
import { recorder } from "./recorder.ts";
import { surveyor } from "./surveyor.ts";

const plan = JSON.parse(
  readFileSync(join(dirname(process.argv[1]), "plan.json"), "utf8"),
) as TracePlan | null;
const log = openSync(".trace", "w");
const { stringify } = JSON;
const emit = (event: TraceEvent): void => void writeSync(log, `${stringify(event)}\n`);
const observer = plan ? recorder(plan, emit) : surveyor(emit);
let entered = 0;
/** The place of the latest call. */
let from: number | undefined;

const tracer = {
  enter(id: number, args: unknown[]): Frame {
    const frame = { id, args, entered: ++entered, returned: false, from };
    observer.enter(frame);
    return frame;
  },
  result<T>(frame: Frame, place: number | undefined, value: T): T {
    frame.returned = true;
    frame.result = value;
    frame.place = place;
    return value;
  },
  leave: (frame: Frame): void => ((from = frame.from), observer.leave(frame)),
  passed<T>(place: number, mayStore: boolean, value: T): T {
    from = place;
    return mayStore ? tracer.stored(value) : value;
  },
  stored: <T>(value: T): T => (observer.stored?.(value), value),
  grid: <T>(name: string, grid: T, at: unknown[]): T => (observer.grid?.(name, grid, at), grid),
};

Object.defineProperty(globalThis, "__tracer", { value: tracer });
