// The bit operators, which work on 32 bits. Each is held to what BigInt gives, so `huge & 1` is not a cut.
import { checkTexts, exactly, type Checked, type Operate } from "./operators.ts";
import { hasTold, tell } from "./tell.ts";

const LONGEST_SHIFT = 1024;

function fits(value: unknown): boolean {
  return typeof value === "number" && value < 2 ** 31 && value >= -(2 ** 31);
}

function wholePart(value: unknown): number {
  return typeof value === "number" || typeof value === "string" ? Math.trunc(Number(value)) : NaN;
}

function checked(result: number, a: unknown, b: unknown, site: number, exact: Operate): number {
  if (typeof result !== "number" || hasTold("bits cut", site)) return result;
  checkTexts(a, b, site);
  const [x, y] = [wholePart(a), wholePart(b)];
  const isShift = exact === raise || exact === lower;
  if (!Number.isFinite(x) || !Number.isFinite(y) || (isShift && (y < 0 || y > LONGEST_SHIFT))) return result;
  const truth = exactly(exact, x, y);
  if (truth === BigInt(result)) return result;
  // A mask of 32 bits loses none of them, though it reads as negative.
  tell(!isShift && truth === BigInt(result >>> 0) ? "sign bit" : "bits cut", site, x, y, result, truth);
  return result;
}

function logic(operate: Operate): Checked {
  return (a, b, site) => (fits(a) && fits(b) ? operate(a, b) : checked(operate(a, b), a, b, site, operate));
}

/** `isWhole` is a quick proof that nothing was cut. */
function shift(operate: Operate, exact: Operate, isWhole: (a: number, b: number) => boolean): Checked {
  return (a, b, site) =>
    typeof a === "number" && typeof b === "number" && b < 32 && isWhole(a, b)
      ? operate(a, b)
      : checked(operate(a, b), a, b, site, exact);
}

const either: Operate = (a, b) => a | b;
const raise: Operate = (a, b) => a << b;
const lower: Operate = (a, b) => a >> b;
const lowerUnsigned: Operate = (a, b) => a >>> b;

export const BITS = {
  "&": logic((a, b) => a & b),
  "^": logic((a, b) => a ^ b),
  "|": logic(either),
  "<<": shift(raise, raise, (a, b) => (a << b) >> b === a),
  // In a mask, the sign is one more bit.
  "<< in a mask": shift(raise, raise, (a, b) => fits(a) && (a < 0 || (a << b) >>> b === a)),
  ">>": shift(lower, lower, fits),
  ">>>": shift(lowerUnsigned, lower, (a) => a < 2 ** 32),
  /** It is given the operand, and leaves the rounding to the program. */
  "~~"(value: number, site: number): number {
    if (!fits(value) && Number.isFinite(wholePart(value))) checked(value | 0, value, 0, site, either);
    return value;
  },
};
