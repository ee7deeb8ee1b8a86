import type { Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import { languageOf } from "../../../base/core/languages.ts";
import { exitCodeOf, type ExitCode } from "../../../base/core/verdict.ts";
import { isFile } from "../../../base/files/disk.ts";
import { isInside, shown, userPath } from "../../../base/files/paths.ts";
import type { TestCase } from "../../../problem/kinds/kind.ts";
import { solutionOf } from "../../../problem/workspace/solution.ts";
import { caseToDebug, debugCase, USUAL_PORT, inspectorPort } from "../../../tools/debug/debug.ts";
import { hasFailed, type Attempt } from "../../../verdict/judge/attempt.ts";
import { findCase } from "../../../verdict/judge/case-list.ts";
import { openTrial, type Trial } from "../../../verdict/judge/trial.ts";
import { failureDetails, preview } from "../../report/failure.ts";
import { block, indented, verdictLabel } from "../../report/style.ts";
import { readFlagFile, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID_OR_FILE, NODE, SOLUTION, wholeNumber } from "../flags.ts";
import { chooseSubject } from "../choose.ts";
import { playedByUser, readInput } from "../prompt.ts";
import { echoTo, errorScreen } from "../terminal.ts";

interface Flags extends SolutionFlags {
  input?: string;
  port?: number;
}

/** The case to run, and how to speak of it. */
async function chooseCase(
  trial: Trial,
  name: string | undefined,
  file: string | undefined,
): Promise<[TestCase, string]> {
  if (trial.kind.lacksPartner) return [{ name: "", input: { text: "" } }, "your replies"];
  if (name !== undefined) {
    const listed = await findCase(trial.problem, name);
    return [await listed.load(), `case ${listed.name}`];
  }
  const given = (text: string): [TestCase, string] => [{ name: "", input: { text } }, "the given input"];
  if (file !== undefined) return given(readFlagFile("--input", file));
  const found = await caseToDebug(trial, (each) => errorScreen().status(`trying ${each}`));
  errorScreen().status("");
  if (!found) return given(await readInput());
  const why = hasFailed(found) ? `the first that fails (${found.verdict})` : "as none fails";
  return [found.testCase!, `case ${found.name}, ${why}`];
}

function outcomeText({ kind }: Trial, attempt: Attempt): string {
  if (hasFailed(attempt))
    return `${verdictLabel(attempt.verdict)}  ${indented(failureDetails(attempt), "    ").trimStart()}`;
  const { verdict, transcript, output = "" } = attempt;
  const ending = verdict
    ? `${verdictLabel("AC")}  with no limit on time or memory`
    : "It ended; there is no answer to check.";
  if (kind.isBatch || kind.lacksPartner) return ending;
  // A returned value or a dialogue has not been on screen.
  return `${block(transcript === undefined ? "output" : "dialogue", preview(transcript ?? output))}\n${ending}`;
}

export function declare(command: Command): void {
  command
    .description("run one case under a debugger, with no limits")
    .argument(...ID_OR_FILE)
    .argument("[case]", "a case's name (default: the first that fails)")
    .option("--input <file>", "run on this input in place of a case")
    .option(
      "--port <n>",
      `the inspector's port (default: ${USUAL_PORT}, or any that is free)`,
      wholeNumber(0, 65_535),
    )
    .option(...SOLUTION)
    .option(...NODE);
}

export async function main(
  typed: string | undefined,
  named: string | undefined,
  flags: Flags,
): Promise<ExitCode> {
  if (named !== undefined && flags.input !== undefined) throw new Fault("Name a case or --input, not both.");
  const { problem, solution = solutionOf(problem) } = chooseSubject(typed, flags);
  if (languageOf(solution) !== "node")
    throw new Fault(
      `debug uses Node's inspector, so it runs TypeScript and JavaScript only, not ${shown(solution)}.`,
    );
  const trial = await openTrial(problem, { ...solutionOptions(flags), solution, runOnly: true });
  // F5 on an open fixture gives its path, and means that case.
  const isFixture =
    typed !== undefined && isInside(problem.fixturesFolder, userPath(typed)) && isFile(userPath(typed));
  const name = named ?? (isFixture && !flags.input ? userPath(typed) : undefined);
  const [testCase, title] = await chooseCase(trial, name, flags.input);

  const port = await inspectorPort(flags.port);
  const screen = errorScreen();
  screen.print(
    `Debugging ${shown(solution)} on ${title}.\nAttach VS Code or chrome://inspect to port ${port}. Ctrl-C stops.`,
  );
  const streams = trial.kind.lacksPartner
    ? playedByUser()
    : { echo: { stdout: echoTo(process.stdout), stderr: echoTo(process.stderr) } };
  const attempt = await debugCase(trial, testCase, port, streams);
  screen.print(outcomeText(trial, attempt));
  return attempt.verdict ? exitCodeOf(attempt.verdict) : 0;
}
