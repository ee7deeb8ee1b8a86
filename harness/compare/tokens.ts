// Comparison of the texts as words between whitespace.
import { DECIMAL } from "../core/text.ts";
import { END, LF, isBlank, type ByteWindow, type Offsets } from "./window.ts";

export interface TokenRule {
  caseSensitive: boolean;
  absoluteTolerance?: number;
  relativeTolerance?: number;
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

export function hasTolerance(rule: Pick<TokenRule, "absoluteTolerance" | "relativeTolerance">): boolean {
  return rule.absoluteTolerance !== undefined || rule.relativeTolerance !== undefined;
}

function lowerCase(byte: number): number {
  return byte >= 65 && byte <= 90 ? byte + 32 : byte;
}

function numberAt(text: ByteWindow, from: number, to: number): number {
  const token = to - from > LONGEST_NUMBER ? "" : text.text(from, to);
  return DECIMAL.test(token) ? Number(token) : NaN;
}

function isClose(got: number, expected: number, rule: TokenRule): boolean {
  if (!Number.isFinite(got) || !Number.isFinite(expected)) return false;
  const allowed = Math.max(rule.absoluteTolerance ?? 0, (rule.relativeTolerance ?? 0) * Math.abs(expected));
  // An error of exactly the tolerance must pass although neither number is exact in binary.
  const rounding = Number.EPSILON * Math.max(Math.abs(got), Math.abs(expected));
  return Math.abs(got - expected) <= allowed + Math.min(rounding, allowed * 1e-6);
}

function holdsLineBreak(text: ByteWindow, from: number, to: number): boolean {
  while (from < to && text.at(from) !== LF) from++;
  return from < to;
}

/** The texts are known to agree before `start`, which is 0 or the end of a token. */
export function firstTokenDifference(
  output: ByteWindow,
  answer: ByteWindow,
  start: number,
  rule: TokenRule,
): TokenDifference | undefined {
  const tolerant = hasTolerance(rule);
  let outputEnd = start;
  let answerEnd = start;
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

    let same = 0;
    for (; ; same++) {
      const got = output.at(inOutput + same);
      const expected = answer.at(inAnswer + same);
      if (got === END || isBlank(got)) break;
      if (got !== expected && (rule.caseSensitive || lowerCase(got) !== lowerCase(expected))) break;
    }
    outputEnd = output.tokenEnd(inOutput + same);
    answerEnd = answer.tokenEnd(inAnswer + same);
    if (outputEnd === inOutput + same && answerEnd === inAnswer + same) continue;
    if (!tolerant) return found("token", { output: inOutput + same, answer: inAnswer + same });
    if (!isClose(numberAt(output, inOutput, outputEnd), numberAt(answer, inAnswer, answerEnd), rule))
      return found("token");
  }
}
