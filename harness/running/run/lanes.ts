import { availableParallelism, totalmem } from "node:os";
import { MB } from "../../base/core/units.ts";

/** How many programs may run at once: one a core, as long as half the machine's memory holds them all. */
export function laneCount(memoryMb: number): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / MB / 2 / memoryMb)));
}

const COMPILER_MEMORY_MB = 1024;
const running = new Set<Promise<unknown>>();

/** Callers start all their builds at once, so that one which waits for a header holds no core. */
export async function inTurn<T>(compile: () => Promise<T>): Promise<T> {
  while (running.size >= laneCount(COMPILER_MEMORY_MB)) await Promise.race(running);
  const result = compile();
  const ended: Promise<unknown> = result.catch(() => undefined).then(() => running.delete(ended));
  running.add(ended);
  return result;
}
