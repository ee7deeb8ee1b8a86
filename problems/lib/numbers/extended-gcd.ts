// Euclid's extended algorithm, and the integer solutions of ax + by = c, in BigInts.
// Constraints: safe integers or BigInts, of any sign.
// Cost: O(log n) BigInt operations.
import { toBigInt } from "../bounds.ts";

type Integer = number | bigint;

/** The gcd, which is never negative, and an x and y with ax + by = gcd. */
export function extendedGcd(a: Integer, b: Integer): { gcd: bigint; x: bigint; y: bigint } {
  // In both rows, the first entry is a times the second plus b times the third.
  let row = [toBigInt(a), 1n, 0n];
  let next = [toBigInt(b), 0n, 1n];
  while (next[0] !== 0n) {
    const quotient = row[0] / next[0];
    [row, next] = [next, row.map((entry, index) => entry - quotient * next[index])];
  }
  const [gcd, x, y] = row[0] < 0n ? row.map((entry) => -entry) : row;
  return { gcd, x, y };
}

/**
 * The solutions of ax + by = c are (x + k × dx, y + k × dy) for every integer k. Undefined if there are none.
 * x is in 0..dx - 1, unless b is 0. Then x is fixed, and y is 0.
 */
export function solveLinear(
  a: Integer,
  b: Integer,
  c: Integer,
): { x: bigint; y: bigint; dx: bigint; dy: bigint } | undefined {
  const [A, B, C] = [a, b, c].map(toBigInt);
  const { gcd, x } = extendedGcd(A, B);
  if (gcd === 0n) throw new RangeError("a and b are both 0, so the solutions do not form a line");
  if (C % gcd !== 0n) return undefined;
  if (B === 0n) return { x: C / A, y: 0n, dx: 0n, dy: 1n };
  const dx = (B < 0n ? -B : B) / gcd;
  const least = (((x * (C / gcd)) % dx) + dx) % dx;
  return { x: least, y: (C - A * least) / B, dx, dy: (-A * dx) / B };
}
