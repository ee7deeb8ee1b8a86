// 24060 and 24090 share an input: "N K", then N distinct values.
import type { Line, Random, Tokens } from "tsjudge";

export function randomKthStep(random: Random, maxN: number, mostSteps: (n: number) => number): Line[] {
  const n = random.size(5, maxN);
  const values = random.distinct(n, 1, 1e9);
  return [[n, random.int(1, Math.min(1e8, mostSteps(n)))], values];
}

export function validateKthStep(input: Tokens, maxN: number): void {
  const n = input.int(5, maxN);
  input.int(1, 1e8);
  input.endLine();
  input.require(new Set(input.ints(n, 1, 1e9)).size === n, "the values must be distinct");
  input.endLine();
}
