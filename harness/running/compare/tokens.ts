// Comparison of the texts as words between whitespace. Where numbers may differ, doubles decide all but the close calls.
import { END, LF, isBlank, type ByteWindow, type Offsets } from "./window.ts";
import { DECIMAL } from "../../base/core/text.ts";

interface Tolerance {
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

export interface TokenRule extends Tolerance {
  caseSensitive: boolean;
  /** DMOJ's rule: tokens must also be split into lines alike. */
  byLine: boolean;
}

export interface TokenDifference {
  kind: "token" | "line break" | "ended early" | "extra output";
  /** Where the two tokens start. */
  tokens: Offsets;
  /** Where they first differ. */
  place: Offsets;
}

const LONGEST_NUMBER = 1024;

function lowerCase(byte: number): number {
  return byte >= 65 && byte <= 90 ? byte + 32 : byte;
}

function numberAt(text: ByteWindow, from: number, to: number): string {
  return to - from > LONGEST_NUMBER ? "" : text.text(from, to);
}

function holdsLineBreak(text: ByteWindow, from: number, to: number): boolean {
  while (from < to && text.at(from) !== LF) from++;
  return from < to;
}

/** The texts are known to agree before `shared`. */
export function firstTokenDifference(
  output: ByteWindow,
  answer: ByteWindow,
  shared: number,
  rule: TokenRule,
): TokenDifference | undefined {
  const tolerant = hasTolerance(rule);
  // The end of the last token that is certainly whole.
  let outputEnd = answer.blanksStart(answer.tokenStart(shared));
  let answerEnd = outputEnd;
  for (;;) {
    const inOutput = output.skipBlanks(outputEnd);
    const inAnswer = answer.skipBlanks(answerEnd);
    const found = (kind: TokenDifference["kind"], place?: Offsets): TokenDifference => {
      const tokens = { output: inOutput, answer: inAnswer };
      return { kind, tokens, place: place ?? tokens };
    };
    if (output.at(inOutput) === END) return answer.at(inAnswer) === END ? undefined : found("ended early");
    if (answer.at(inAnswer) === END) return found("extra output");
    if (
      rule.byLine &&
      outputEnd > 0 &&
      holdsLineBreak(output, outputEnd, inOutput) !== holdsLineBreak(answer, answerEnd, inAnswer)
    ) {
      return found("line break", { output: outputEnd, answer: answerEnd });
    }

    let same = Math.max(0, shared - inOutput);
    for (; ; same++) {
      const got = output.at(inOutput + same);
      const expected = answer.at(inAnswer + same);
      if (got === END || isBlank(got)) break;
      if (got !== expected && (rule.caseSensitive || lowerCase(got) !== lowerCase(expected))) break;
    }
    [outputEnd, answerEnd] = [inOutput + same, inAnswer + same];
    if (!output.isInToken(outputEnd) && !answer.isInToken(answerEnd)) continue;
    if (!tolerant) return found("token", { output: outputEnd, answer: answerEnd });
    [outputEnd, answerEnd] = [output.tokenEnd(outputEnd), answer.tokenEnd(answerEnd)];
    if (!isClose(numberAt(output, inOutput, outputEnd), numberAt(answer, inAnswer, answerEnd), rule))
      return found("token");
  }
}
