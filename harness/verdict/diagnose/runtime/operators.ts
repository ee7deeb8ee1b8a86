// Each operator as a function that gives the same result. The rare case is a call of its own, so that V8 can
// inline the rest. An operand typed as a number may be anything.
import { hasTold, tell } from "./tell.ts";

const SAFE = Number.MAX_SAFE_INTEGER;
const SAFE_DIGITS = 15;
const NUMERAL = /^\s*-?(0|[1-9]\d*)(\.\d+)?\s*$/;
/** A sentinel stays one after weights are added to it, or after a few are added together. */
const SENTINEL_DRIFT = 1e-3;
const MOST_SENTINELS_SUMMED = 4;

/** What a plain object seems to hold from the start, with the key of each. */
const INHERITED = new Map<unknown, string>(
  Object.entries(Object.getOwnPropertyDescriptors(Object.prototype)).map(([key, { value }]) => [value, key]),
);

export type Operate = (a: number, b: number) => number;
export type Checked = (a: number, b: number, site: number) => number;

const sentinels: number[] = [];
let hasLostDigits = false;

/** The same operator, on BigInts. */
export function exactly(operate: Operate, a: number, b: number): bigint {
  return operate(BigInt(a) as never, BigInt(b) as never) as never;
}

/** Notes a huge constant of the program, such as the 1e18 that stands for "no path". */
export function sentinel(value: unknown, constant = value): unknown {
  const size = typeof constant === "number" ? Math.abs(constant) : 0;
  if (size > SAFE / MOST_SENTINELS_SUMMED && !sentinels.includes(size)) sentinels.push(size);
  return value;
}

function isSentinel(value: number): boolean {
  for (const each of sentinels) {
    const times = Math.abs(value) / each;
    const whole = Math.round(times);
    if (whole >= 1 && whole <= MOST_SENTINELS_SUMMED && Math.abs(times - whole) < SENTINEL_DRIFT) return true;
  }
  return false;
}

function checkNaN(a: unknown, b: unknown, site: number): void {
  if (a === undefined || b === undefined) tell("undefined operand", site, a, b);
  else if (Number.isNaN(a) || Number.isNaN(b)) tell("NaN used", site);
  else tell("NaN born", site, a, b);
}

/** Digits in a string count as the number that an operator makes of them. */
function integerOf(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number(value) : value;
  return Number.isInteger(number) ? (number as number) : undefined;
}

function checkDigits(result: number, left: unknown, right: unknown, site: number, exact: Operate): void {
  const a = integerOf(left);
  const b = integerOf(right);
  if (a === undefined || b === undefined || isSentinel(a) || isSentinel(b)) return;
  // Only the first loss is the cause. What is computed from it is no news.
  if (hasLostDigits && (Math.abs(a) > SAFE || Math.abs(b) > SAFE)) return;
  if (hasTold("inexact", site)) return;
  const truth = exactly(exact, a, b);
  if (truth === BigInt(result)) return;
  hasLostDigits = true;
  tell("inexact", site, a, b, result, truth);
}

/** `source` has been turned into the number `result`. */
export function checkParsed(result: number, source: string | bigint, site: number): void {
  if (isSafe(result) || hasTold("inexact parse", site) || !/^\s*[-+]?\d+\s*$/.test(String(source))) return;
  if (Number.isFinite(result) && BigInt(source) === BigInt(result)) return;
  hasLostDigits = true;
  tell("inexact parse", site, source, result);
}

/** For an operator that turns text into numbers. */
export function checkTexts(a: unknown, b: unknown, site: number): void {
  if (typeof a === "string" && a.length > SAFE_DIGITS) checkParsed(Number(a), a, site);
  if (typeof b === "string" && b.length > SAFE_DIGITS) checkParsed(Number(b), b, site);
}

/** A value that was read by a computed key. */
export function looked<T>(value: T, site: number): T {
  if (typeof value === "function" && INHERITED.has(value)) tell("inherited key", site, INHERITED.get(value));
  return value;
}

function unusual(result: number, a: unknown, b: unknown, site: number, exact?: Operate): number {
  if (typeof result === "string") {
    if (a === undefined || b === undefined) tell("undefined as text", site, a, b);
  } else if (Number.isNaN(result)) checkNaN(a, b, site);
  else if (exact && Number.isFinite(result)) checkDigits(result, a, b, site, exact);
  return result;
}

function isSafe(result: unknown): boolean {
  return typeof result === "number" && result <= SAFE && result >= -SAFE;
}

/** An argument of a function of Math. */
export function operand(value: unknown, site: number): unknown {
  if (value === undefined) tell("undefined operand", site, value);
  else if (Number.isNaN(value)) tell("NaN used", site);
  else checkTexts(value, 0, site);
  return value;
}

function checkOrder(a: unknown, b: unknown, site: number): void {
  if (a === undefined || b === undefined) tell("undefined compared", site, a, b);
  else if (typeof a !== "string" || typeof b !== "string") {
    // Lost digits can sway a comparison only where they make the two sides equal.
    if (typeof a === "number" ? typeof b === "string" && +b === a : typeof a === "string" && +a === b)
      checkTexts(a, b, site);
  } else if (a.length === 1 && b.length === 1) return;
  else if (isNumeral(a) && isNumeral(b) && +a !== +b && a < b !== +a < +b) tell("text order", site, a, b);
}

export function isNumeral(text: string): boolean {
  return text.length < 20 && NUMERAL.test(text);
}

function arithmetic(operate: Operate, exact?: Operate): Checked {
  return (a, b, site) => {
    checkTexts(a, b, site);
    const result = operate(a, b);
    return isSafe(result) ? result : unusual(result, a, b, site, exact);
  };
}

function order(compare: (a: number, b: number) => boolean): (a: number, b: number, site: number) => boolean {
  return (a, b, site) => {
    if (typeof a !== "number" || typeof b !== "number") checkOrder(a, b, site);
    return compare(a, b);
  };
}

const add: Operate = (a, b) => a + b;
const subtract: Operate = (a, b) => a - b;
const multiply: Operate = (a, b) => a * b;
const raise: Operate = (a, b) => a ** b;

export const OPERATORS = {
  "+"(a: number, b: number, site: number): number {
    // Strings are joined apart, or V8 would compile every sum for them too.
    if (typeof a !== "number" || typeof b !== "number") return unusual(a + b, looked(a, site), b, site);
    return isSafe(a + b) ? a + b : unusual(a + b, a, b, site, add);
  },
  "-": arithmetic(subtract, subtract),
  "*": arithmetic(multiply, multiply),
  "**": arithmetic(raise, raise),
  "/": arithmetic((a, b) => a / b),
  "%": arithmetic((a, b) => a % b),
  "<": order((a, b) => a < b),
  "<=": order((a, b) => a <= b),
  ">": order((a, b) => a > b),
  ">=": order((a, b) => a >= b),
  "Math.pow"(pow: Operate, a: number, b: number, site: number): number {
    const result = pow(a, b);
    return isSafe(result) ? result : unusual(result, a, b, site, raise);
  },
};
