// Comparison of the texts whitespace and all, for the rules that mind it.
import { CR, END, LF, SPACE, type ByteWindow, type Offsets } from "./window.ts";

export interface LayoutRule {
  /** BOJ's rule: one space at the end of a line and blank lines at the end do not count. */
  forgiving: boolean;
  /** Compare only the whitespace, because equal tokens may be spelled differently. */
  skipTokens: boolean;
}

function endsLine(text: ByteWindow, offset: number): boolean {
  const byte = text.at(offset);
  return byte === LF || byte === END || (byte === CR && text.at(offset + 1) === LF);
}

function skipIgnored(text: ByteWindow, offset: number, forgiving: boolean): number {
  if (forgiving && text.at(offset) === SPACE && endsLine(text, offset + 1)) offset++;
  return text.at(offset) === CR && text.at(offset + 1) === LF ? offset + 1 : offset;
}

function onlyBlankLinesFrom(text: ByteWindow, offset: number): boolean {
  while (text.at(offset) === LF) offset = skipIgnored(text, offset + 1, true);
  return text.at(offset) === END;
}

/** Whitespace at the very end of an answer is an accident of saving it. */
function isBlankEnd(answer: ByteWindow, offset: number): boolean {
  return answer.at(answer.skipBlanks(offset)) === END;
}

/** The texts are known to agree before `start`. */
export function firstLayoutDifference(
  output: ByteWindow,
  answer: ByteWindow,
  start: number,
  rule: LayoutRule,
): Offsets | undefined {
  let inOutput = start;
  let inAnswer = start;
  for (;;) {
    if (rule.skipTokens && output.isInToken(inOutput) && answer.isInToken(inAnswer)) {
      inOutput = output.tokenEnd(inOutput);
      inAnswer = answer.tokenEnd(inAnswer);
    }
    inOutput = skipIgnored(output, inOutput, rule.forgiving);
    inAnswer = skipIgnored(answer, inAnswer, rule.forgiving);
    const byte = output.at(inOutput);
    if (byte !== answer.at(inAnswer)) {
      const forgiven = rule.forgiving && onlyBlankLinesFrom(output, inOutput) && isBlankEnd(answer, inAnswer);
      return forgiven ? undefined : { output: inOutput, answer: inAnswer };
    }
    if (byte === END) return undefined;
    inOutput++;
    inAnswer++;
  }
}
