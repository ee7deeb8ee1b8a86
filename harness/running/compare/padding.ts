// The browser extension strips the spaces that pad a picture's lines to a rectangle, as in BOJ 2448.
import { MB } from "../../base/core/units.ts";
import { contentText, sizeOf, type Content } from "../../base/files/content.ts";

const LARGEST_SAMPLE = 16 * MB;

function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== "") + 1);
}

/** Whether the output is the answer with every line padded to the longest, give or take BOJ's one spare space. */
export function isPaddedForm(output: Content, answer: Content): boolean {
  if (Math.max(sizeOf(output), sizeOf(answer)) > LARGEST_SAMPLE) return false;
  const [got, expected] = [linesOf(contentText(output)), linesOf(contentText(answer))];
  const width = expected.reduce((widest, line) => Math.max(widest, line.length), 0);
  return (
    got.length === expected.length &&
    expected.every((line, index) => [line.padEnd(width), line.padEnd(width + 1)].includes(got[index]))
  );
}
