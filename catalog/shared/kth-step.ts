// BOJ's lessons on sorting share an input: "N K", then N distinct values.
import type { Io, Random } from "tsjudge";

export function kthStepInput(io: Io, maxN: number): { k: number; values: number[] } {
  const n = io.size(5, maxN, { name: "N" });
  const k = io.int(1, 1e8);
  io.endLine();
  return { k, values: io.distinct(n, 1, 1e9) };
}

/** A K from its whole range would almost always be past the last step. */
export function randomKthStep(random: Random, maxN: number, mostSteps: (n: number) => number): number[][] {
  const n = random.size(5, maxN);
  const values = random.distinct(n, 1, 1e9);
  return [[n, random.int(1, Math.min(1e8, mostSteps(n)))], values];
}
