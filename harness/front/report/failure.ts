// One case on screen: the details of its failure, or all of its texts.
import type { Excerpt } from "../../base/core/verdict.ts";
import { firstLines, lastLines } from "../../base/core/text.ts";
import { MOST_KEPT_BYTES, hasFailed, type CaseResult, type Attempt } from "../../verdict/judge/attempt.ts";
import { accountText, hintLines } from "./account.ts";
import { block, paint, visible, widthOf } from "./style.ts";
import { say } from "../../base/core/language.ts";
import { byteSize } from "../../base/core/units.ts";
import { contentText } from "../../base/files/content.ts";
import type { ProblemResult } from "../../verdict/judge/judge.ts";
import { problemJson } from "./json.ts";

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
  // What was printed before a crash says how far the program got, as do a few lines before a time-out.
  else if (
    !excerpts &&
    !(verdict === "TLE" && output?.split("\n", 4).length === 4) &&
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

function answerOf({ testCase }: Attempt): string | undefined {
  return testCase?.answer && contentText(testCase.answer, MOST_KEPT_BYTES);
}

function textBlock(title: string, text: string | undefined, mostCharacters: number): string[] {
  if (text === undefined) return [];
  const lines = block(title, text.slice(0, mostCharacters).replaceAll("\r\n", "\n").replace(/\n$/, ""));
  const cut =
    text.length > mostCharacters
      ? say.tooLongForTerminal`… the rest is too long for a terminal: send \`judge --case\` to a file.`
      : Buffer.byteLength(text) >= MOST_KEPT_BYTES &&
        say.cutAt`… cut at ${byteSize(MOST_KEPT_BYTES)}, the limit.`;
  return cut ? [lines, paint("dim", cut)] : [lines];
}

/** The reason for a failure comes last, where it is still on screen after a long text. */
export function wholeCaseText(attempt: Attempt, mostCharacters: number): string {
  const { shownInput, input, output, transcript, debugTitle, stderr } = attempt;
  const texts = [
    [say.input`input`, shownInput ?? input],
    [say.expected`answer`, answerOf(attempt)],
    transcript === undefined ? [say.output`output`, output] : [say.dialogue`dialogue`, transcript],
    [debugTitle ?? say.standardError`standard error`, stderr],
  ];
  return [
    paint("bold", say.caseTitle`case ${attempt.name}`),
    ...texts.flatMap(([title, text]) => textBlock(title!, text, mostCharacters)),
    ...(hasFailed(attempt) ? [headline(attempt), ...hintLines(attempt)] : []),
    ...(attempt.verdict
      ? []
      : [say.ranUnanswered`It ran within the limits, but has no answer to check, and so no verdict.`]),
  ].join("\n");
}

/** `judge`'s entry for a problem, with the answer as well, and the texts of a run that had none to check. */
export function wholeCaseJson(result: ProblemResult): object {
  const entry = problemJson(result);
  return {
    ...entry,
    cases: entry.cases.map((each, index) => ({ ...each, answer: answerOf(result.cases[index]) })),
    unanswered: result.unanswered.map(({ name, input, output, stderr }) => ({ name, input, output, stderr })),
  };
}
