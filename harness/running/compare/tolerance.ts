// Whether two decimal numbers are within a tolerance. Doubles decide all but the close calls.
import { DECIMAL } from "../../base/core/text.ts";

export interface Tolerance {
  absoluteTolerance?: number;
  relativeTolerance?: number;
}

/** Digits this far after the point are kept in an exact comparison. */
const PLACES = 1500;

export function hasTolerance(rule: Tolerance): boolean {
  return rule.absoluteTolerance !== undefined || rule.relativeTolerance !== undefined;
}

/** The number times 10^PLACES. */
function scaled(decimal: string): bigint {
  const [digits, exponent = "0"] = decimal.toLowerCase().split("e");
  const [whole, fraction = ""] = digits.split(".");
  const value = BigInt(whole + fraction);
  const shift = PLACES + Number(exponent) - fraction.length;
  if (value === 0n || shift < -PLACES) return 0n;
  return shift < 0 ? value / 10n ** BigInt(-shift) : value * 10n ** BigInt(shift);
}

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function isClose(got: string, expected: string, rule: Tolerance): boolean {
  const { absoluteTolerance = 0, relativeTolerance = 0 } = rule;
  const [a, b] = [got, expected].map((text) => (DECIMAL.test(text) ? Number(text) : NaN));
  if (!Number.isFinite(a) || !Number.isFinite(b)) return false;
  const allowed = Math.max(absoluteTolerance, relativeTolerance * Math.abs(b));
  const rounding = 4 * Number.EPSILON * Math.max(Math.abs(a), Math.abs(b), allowed);
  const excess = Math.abs(a - b) - allowed;
  if (Math.abs(excess) > rounding) return excess < 0;

  const error = magnitude(scaled(got) - scaled(expected));
  return (
    error <= scaled(String(absoluteTolerance)) ||
    error * scaled("1") <= scaled(String(relativeTolerance)) * magnitude(scaled(expected))
  );
}
