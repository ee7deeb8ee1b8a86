// The bit operators, which work on 32 bits. Each is held to what BigInt gives, so `huge & 1` is not a cut.
import { checkTexts } from "./operators.ts";
import { hasTold, tell } from "./tell.ts";

const LONGEST_SHIFT = 1024;

type Exact = (a: bigint, b: bigint) => bigint;

function fits(value: unknown): boolean {
  return typeof value === "number" && value < 2 ** 31 && value >= -(2 ** 31);
}

function isCount(value: unknown): boolean {
  return typeof value === "number" && value < 32;
}

function wholePart(value: unknown): number {
  return typeof value === "number" || typeof value === "string" ? Math.trunc(Number(value)) : NaN;
}

function checked(result: number, a: unknown, b: unknown, site: number, exact: Exact): number {
  if (typeof result !== "number" || hasTold("bits cut", site)) return result;
  checkTexts(a, b, site);
  const x = wholePart(a);
  const y = wholePart(b);
  if (!Number.isFinite(x) || !Number.isFinite(y)) return result;
  const truth = exact(BigInt(x), BigInt(y));
  if (truth === BigInt(result)) return result;
  // A mask of 32 bits loses none of them, though it reads as negative.
  const isMask = exact !== raised && exact !== lowered && truth === BigInt(result >>> 0);
  tell(isMask ? "sign bit" : "bits cut", site, x, y, result, truth);
  return result;
}

function checkedShift(result: number, a: unknown, b: unknown, site: number, exact: Exact): number {
  const count = wholePart(b);
  return count >= 0 && count <= LONGEST_SHIFT ? checked(result, a, b, site, exact) : result;
}

const both: Exact = (a, b) => a & b;
const either: Exact = (a, b) => a | b;
const differing: Exact = (a, b) => a ^ b;
const raised: Exact = (a, b) => a << b;
const lowered: Exact = (a, b) => a >> b;

export function and(a: number, b: number, site: number): number {
  const result = a & b;
  checkTexts(a, b, site);
  // A small mask keeps no high bit, whatever it is laid on.
  return (fits(b) && (fits(a) || b >= 0)) || (fits(a) && a >= 0) ? result : checked(result, a, b, site, both);
}

export function or(a: number, b: number, site: number): number {
  return fits(a) && fits(b) ? a | b : checked(a | b, a, b, site, either);
}

export function xor(a: number, b: number, site: number): number {
  return fits(a) && fits(b) ? a ^ b : checked(a ^ b, a, b, site, differing);
}

export function shiftLeft(a: number, b: number, site: number): number {
  const result = a << b;
  return fits(a) && isCount(b) && result >> b === a ? result : checkedShift(result, a, b, site, raised);
}

/** In a mask, the sign is one more bit. */
export function shiftIntoMask(a: number, b: number, site: number): number {
  const result = a << b;
  const isWhole = fits(a) && isCount(b) && (a < 0 || result >>> b === a);
  return isWhole ? result : checkedShift(result, a, b, site, raised);
}

export function shiftRight(a: number, b: number, site: number): number {
  return fits(a) && isCount(b) ? a >> b : checkedShift(a >> b, a, b, site, lowered);
}

export function shiftUnsigned(a: number, b: number, site: number): number {
  const isWhole = typeof a === "number" && a < 2 ** 32 && isCount(b);
  return isWhole ? a >>> b : checkedShift(a >>> b, a, b, site, lowered);
}

/** The operand of `~~`. */
export function truncated(value: number, site: number): number {
  if (!fits(value) && Number.isFinite(wholePart(value))) checked(value | 0, value, 0, site, either);
  return value;
}
