// Comparison of the texts as words between whitespace.
import { hasTolerance, isClose, type Tolerance } from "./tolerance.ts";
import { END, LF, isBlank, type ByteWindow, type Offsets } from "./window.ts";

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
