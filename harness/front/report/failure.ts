// The details under a failed case.
import type { Excerpt } from "../../base/core/ruling.ts";
import { firstLines, lastLines } from "../../base/core/text.ts";
import type { CaseResult, Attempt } from "../../verdict/judge/attempt.ts";
import { accountText, hintLines } from "./account.ts";
import { block, paint, visible, widthOf } from "./style.ts";
import { say } from "../../base/core/language.ts";

const MOST_LINES_WHOLE = 40;
const LINES_SHOWN = 8;
const TRANSCRIPT_LINES = 12;

function excerptLines(title: string, excerpt: Excerpt, gutter: number, colour: "green" | "red"): string[] {
  const lines = [paint("dim", title)];
  const margin = (mark: string, number: string): string =>
    `${mark} ${paint("dim", `${number.padStart(gutter)} │`)} `;
  excerpt.lines.forEach(({ number, text }, index) => {
    if (index !== excerpt.at) lines.push(margin(" ", String(number)) + visible(text));
    else {
      lines.push(margin(">", String(number)) + paint(colour, visible(text)));
      if (colour === "red") lines.push(`${margin(" ", "")}${" ".repeat(widthOf(visible(excerpt.before)))}^`);
    }
  });
  if (excerpt.at >= excerpt.lines.length)
    lines.push(margin(">", "") + paint(colour, say.endsHere`(ends here)`));
  return lines;
}

/** A short text whole, and the start of a long one. */
export function preview(text: string): string {
  const isShort = text.split("\n", MOST_LINES_WHOLE + 2).length <= MOST_LINES_WHOLE + 1;
  return firstLines(text, isShort ? MOST_LINES_WHOLE : LINES_SHOWN);
}

export function headline(result: CaseResult): string {
  const { difference } = result;
  return (
    (difference ? say.lineAndColumn`line ${difference.line}, column ${difference.column}: ` : "") +
    accountText(result)
  );
}

export function failureDetails(result: CaseResult): string {
  const { verdict, excerpts, shownInput: input = result.input, output, transcript } = result;
  const lines = [headline(result)];
  if (input !== undefined) lines.push(block(say.input`input`, preview(input)));
  if (transcript !== undefined)
    lines.push(block(say.dialogue`dialogue`, lastLines(transcript, TRANSCRIPT_LINES)));
  // What was printed before a crash says how far the program got.
  else if (
    !excerpts &&
    verdict !== "TLE" &&
    (output || (verdict === "WA" && result.debugTitle === undefined))
  )
    lines.push(block(say.output`output`, preview(output ?? "")));
  if (excerpts) {
    const gutter = String(
      Math.max(1, ...[...excerpts.answer.lines, ...excerpts.output.lines].map(({ number }) => number)),
    ).length;
    lines.push(
      ...excerptLines(say.expected`expected`, excerpts.answer, gutter, "green"),
      ...excerptLines(say.output`output`, excerpts.output, gutter, "red"),
    );
  }
  return [...lines, ...hintLines(result)].join("\n");
}

export function debugBlock({ debugTitle, stderr = "" }: Attempt): string {
  return block(debugTitle ?? say.standardError`standard error`, firstLines(stderr, LINES_SHOWN));
}
