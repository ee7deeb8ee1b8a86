// Tells a recursion that never stops from the other ways in which a surveyed run can fail.
import type { Ruling } from "../../base/core/ruling.ts";
import { labelOf } from "./assemble.ts";
import type { TracedFunction } from "./instrument.ts";
import { DEEPEST, type Runaway } from "./trace.ts";
import { INNERMOST_FRAMES, type Dive, type TraceEvent } from "./tracer/events.ts";

const FIRST_CALLS_SHOWN = 6;

/** The last dive, if it was still going down when the run met a limit. */
export function endlessDive(events: TraceEvent[], failure: Ruling | undefined): Dive | undefined {
  const last = events.findLast(({ type }) => type === "dive" || type === "surfaced");
  if (!failure || last?.type !== "dive") return undefined;
  const wasStopped = last.depths.reduce((sum, depth) => sum + depth) >= DEEPEST;
  const isOwnCrash =
    failure.verdict === "RE" && !/call stack size|stack overflow|SIGSEGV/.test(failure.message ?? "");
  return wasStopped || !isOwnCrash ? last : undefined;
}

export function describeRunaway(
  { frames, depths }: Dive,
  functions: TracedFunction[],
  recursive: number[],
): { runaway: Runaway; culprit: TracedFunction } {
  // The callbacks in between are left out, unless the recursion consists of nothing else.
  const innermost = frames.slice(-INNERMOST_FRAMES).map(({ id }) => id);
  const ids = innermost.some((id) => recursive.includes(id)) ? recursive : innermost;
  const deepest = ids.reduce((a, b) => (depths[b] > (depths[a] ?? 0) ? b : a));
  const labels = frames
    .filter(({ id }) => ids.includes(id))
    .map(({ id, args }) => labelOf(functions[id], args, (index) => /^(\[|(Map |Set )?\{)/.test(args[index])));
  const roundTo = 10 ** Math.floor(Math.log10(depths[deepest]));
  const runaway = {
    name: functions[deepest].name,
    depth: Math.floor(depths[deepest] / roundTo) * roundTo,
    first: labels.slice(0, FIRST_CALLS_SHOWN),
    last: labels.at(-1)!,
  };
  return { runaway, culprit: functions[deepest] };
}
