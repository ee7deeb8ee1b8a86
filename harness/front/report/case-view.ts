// One case with nothing left out: its input, answer, output and standard error.
import { byteSize } from "../../base/core/units.ts";
import { contentText } from "../../base/files/content.ts";
import { MOST_KEPT_BYTES, hasFailed, type Attempt } from "../../verdict/judge/attempt.ts";
import type { ProblemResult } from "../../verdict/judge/judge.ts";
import { hintLines } from "./account.ts";
import { headline } from "./failure.ts";
import { problemJson } from "./json.ts";
import { block, paint } from "./style.ts";
import { say } from "../../base/core/language.ts";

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
