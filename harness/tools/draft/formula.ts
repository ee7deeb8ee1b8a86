// The arithmetic of bounds and counts, such as `N - 1`. It is done in BigInt, so that 1e18 stays exact.

export type Operator = "+" | "-" | "*" | "/" | "^" | "min" | "max";

/** A name is the index of its range, so a shape can be found before its parts have names. */
export type Formula = bigint | { range: number } | { operator: Operator; left: Formula; right: Formula };

export interface Range {
  name: string;
  min: Formula;
  max: Formula;
  /** It is known to be the length of a word, even one of digits. */
  isLength?: boolean;
}

export const MOST_DIGITS = 10_000;
/** Powers stop growing here, so that 2^N is quick for any N. */
export const HUGE = 10n ** BigInt(MOST_DIGITS + 1);

function clamped(value: bigint): bigint {
  return value > HUGE ? HUGE : value < -HUGE ? -HUGE : value;
}

const OPERATIONS: Record<Operator, (a: bigint, b: bigint) => bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0n ? a : (a - (((a % b) + b) % b)) / b),
  "^": (a, b) =>
    b < 0n ? 0n : Number(b) * Math.log10(Math.abs(Number(a))) > MOST_DIGITS + 1 ? HUGE : a ** b,
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
};

/** N - 1 as N and -1. A formula that ends in no such number is its own base. */
export function offsetIn(formula: Formula): { base: Formula; offset: bigint } {
  if (typeof formula === "object" && "operator" in formula && typeof formula.right === "bigint") {
    if (formula.operator === "+") return { base: formula.left, offset: formula.right };
    if (formula.operator === "-") return { base: formula.left, offset: -formula.right };
  }
  return { base: formula, offset: 0n };
}

/** Builds `left operator right`, worked out if both are numbers. */
export function combined(left: Formula, operator: Operator, right: Formula): Formula {
  if (typeof left === "bigint" && typeof right === "bigint") return OPERATIONS[operator](left, right);
  if ((operator !== "+" && operator !== "-") || typeof right !== "bigint") return { operator, left, right };
  if (right === 0n) return left;
  const { base, offset } = offsetIn(left);
  if (base === left) return { operator, left, right };
  // N - 1 + 1 is N.
  const sum = offset + (operator === "-" ? -right : right);
  return combined(base, sum < 0n ? "-" : "+", sum < 0n ? -sum : sum);
}

export function pairsOf(nodes: Formula): Formula {
  return combined(combined(nodes, "*", combined(nodes, "-", 1n)), "/", 2n);
}

/** The range that the formula names, if it is no more than a name. */
export function rangeOf(formula: Formula | undefined): number | undefined {
  return typeof formula === "object" && "range" in formula ? formula.range : undefined;
}

export function rangesIn(formula: Formula | undefined): number[] {
  if (typeof formula !== "object") return [];
  return "range" in formula ? [formula.range] : [...rangesIn(formula.left), ...rangesIn(formula.right)];
}

/** The earlier ranges that this one's bounds name. */
export function namedBy({ min, max }: Range): number[] {
  return [min, max].flatMap(rangesIn);
}

export function isSame(a: Formula | undefined, b: Formula | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if ("range" in a || "range" in b) return rangeOf(a) === rangeOf(b);
  return a.operator === b.operator && isSame(a.left, b.left) && isSame(a.right, b.right);
}

export function valueOf(formula: Formula, known: readonly bigint[]): bigint {
  if (typeof formula === "bigint") return formula;
  if ("range" in formula) return known[formula.range];
  return OPERATIONS[formula.operator](valueOf(formula.left, known), valueOf(formula.right, known));
}

const extents = new WeakMap<readonly Range[], [bigint, bigint][]>();

/** The least and the most that the formula can come to. `ranges` must not be changed afterwards. */
export function extentOf(formula: Formula, ranges: readonly Range[]): [bigint, bigint] {
  if (typeof formula === "bigint") return [formula, formula];
  if ("range" in formula) {
    const known = extents.get(ranges) ?? extents.set(ranges, []).get(ranges)!;
    const { min, max } = ranges[formula.range];
    return (known[formula.range] ??= [extentOf(min, ranges)[0], extentOf(max, ranges)[1]]);
  }
  const rights = extentOf(formula.right, ranges);
  const corners = extentOf(formula.left, ranges).flatMap((left) =>
    rights.map((right) => clamped(OPERATIONS[formula.operator](left, right))),
  );
  return [corners.reduce(OPERATIONS.min), corners.reduce(OPERATIONS.max)];
}

export function mostOf(formula: Formula, ranges: readonly Range[]): number {
  return Number(extentOf(formula, ranges)[1]);
}

/** Whether the formula can pass 2^53, and so needs BigInt. */
export function isBig(formula: Formula, ranges: readonly Range[]): boolean {
  return !extentOf(formula, ranges).every((end) => Number.isSafeInteger(Number(end)));
}

/** The formula without the `min` and `max` calls whose outcome the ranges decide. */
export function simplified(formula: Formula, ranges: readonly Range[]): Formula {
  if (typeof formula === "bigint" || "range" in formula) return formula;
  const { operator } = formula;
  const [left, right] = [simplified(formula.left, ranges), simplified(formula.right, ranges)];
  if (operator === "min" || operator === "max") {
    const [a, b] = [extentOf(left, ranges), extentOf(right, ranges)];
    if (a[1] <= b[0] || isSame(left, right)) return operator === "min" ? left : right;
    if (b[1] <= a[0]) return operator === "min" ? right : left;
  }
  return combined(left, operator, right);
}
