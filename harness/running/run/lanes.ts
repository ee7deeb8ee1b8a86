import { availableParallelism, totalmem } from "node:os";
import { MB } from "../../base/core/units.ts";

/** How many programs may run at once: one a core, as long as half the machine's memory holds them all. */
export function laneCount(memoryMb: number): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / MB / 2 / memoryMb)));
}
