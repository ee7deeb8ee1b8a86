// Tells a recursion that never stops from the other ways in which a surveyed run can fail.
import type { Ruling } from "../../base/core/ruling.ts";
import { DEEPEST } from "./trace.ts";
import { DEPTH_RECORDED, type Dive, type TraceEvent } from "./tracer/events.ts";

/** The last dive, if it was still going down when the run met a limit. */
export function endlessDive(events: TraceEvent[], failure: Ruling | undefined): Dive | undefined {
  const last = events.findLast(({ type }) => type === "dive" || type === "surfaced");
  if (!failure || last?.type !== "dive") return undefined;
  const wasStopped = last.depths.reduce((sum, depth) => sum + depth) >= DEEPEST;
  const isOwnCrash =
    failure.verdict === "RE" && !/call stack size|stack overflow|SIGSEGV/.test(failure.message ?? "");
  return wasStopped || !isOwnCrash ? last : undefined;
}

/** The function to blame, and its depth rounded down. A callback is blamed only if nothing else went deep. */
export function culpritOf({ depths }: Dive, recursive: number[]): { id: number; depth: number } {
  const id = recursive.find((each) => depths[each] > DEPTH_RECORDED) ?? depths.indexOf(Math.max(...depths));
  const roundTo = 10 ** Math.floor(Math.log10(depths[id]));
  return { id, depth: Math.floor(depths[id] / roundTo) * roundTo };
}
