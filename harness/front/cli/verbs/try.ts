import type { Command } from "commander";
import { MB } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { contentText, withContent, type Content } from "../../../base/files/content.ts";
import { findCase } from "../../../verdict/judge/case-list.ts";
import { limitsOf, openTrial } from "../../../verdict/judge/trial.ts";
import { accountText, hintLines } from "../../report/account.ts";
import { paint, verdictLabel } from "../../report/style.ts";
import type { Run } from "../../../running/run/execute.ts";
import { solutionOptions, type SolutionFlags } from "../call.ts";
import { ID_OR_FILE, NODE, SOLUTION } from "../flags.ts";
import { chooseSubject } from "../choose.ts";
import { playedByUser, readInput } from "../prompt.ts";
import { errorScreen, outputScreen } from "../terminal.ts";

const RUNAWAY_BYTES_SHOWN = 2000;

/** A pipe gets the very bytes. A terminal gets text that cannot drive it. */
function printOutput(output: Content, maxBytes = Infinity): void {
  if (process.stdout.isTTY)
    outputScreen().print(contentText(output, maxBytes).replaceAll("\r\n", "\n").replace(/\n$/, ""));
  else
    process.stdout.write(
      withContent(output, (source) => source.read(Buffer.alloc(Math.min(source.size, maxBytes)), 0)),
    );
}

function printEnding({ failure, record }: Run): ExitCode {
  const screen = errorScreen();
  if (failure)
    screen.print(
      [`${verdictLabel(failure.verdict)}  ${accountText(failure)}`, ...hintLines(failure)].join("\n"),
    );
  else if (process.stdout.isTTY) screen.print(paint("dim", `${Math.round(record.cpuMs)} ms of CPU time`));
  return failure ? 1 : 0;
}

function printRun(run: Run): ExitCode {
  const { failure, transcript } = run;
  const maxBytes = failure?.verdict === "OLE" || failure?.verdict === "TLE" ? RUNAWAY_BYTES_SHOWN : undefined;
  if (process.stdin.isTTY) errorScreen().print(paint("dim", transcript ? "dialogue" : "output"));
  printOutput(
    transcript ? { text: transcript() } : run.output,
    process.stdout.isTTY || failure?.verdict === "OLE" ? maxBytes : undefined,
  );
  const debug = run.debugText(maxBytes ?? MB).trimEnd();
  if (debug) errorScreen().print(debug);
  return printEnding(run);
}

export function declare(command: Command): void {
  command
    .description("run a solution on typed or piped input, or on one case")
    .argument(...ID_OR_FILE)
    .argument("[case]", "a case to take the input from (default: typed or piped)")
    .option(...SOLUTION)
    .option(...NODE);
}

export async function main(
  typed: string | undefined,
  caseName: string | undefined,
  flags: SolutionFlags,
): Promise<ExitCode> {
  const { problem, solution } = chooseSubject(typed, flags);
  const trial = await openTrial(problem, { ...solutionOptions(flags), solution, runOnly: true });
  const { kind, program } = trial;
  const limits = limitsOf(trial);
  // It also keeps a reader that leaves early, as `head` does, from ending the command.
  outputScreen();
  if (kind.lacksPartner && caseName === undefined)
    return kind.run(program, { name: "", input: { text: "" } }, { limits, ...playedByUser() }, printEnding);
  const listed = caseName === undefined ? undefined : await findCase(problem, caseName);
  const testCase = (await listed?.load()) ?? { name: "", input: { text: await readInput() } };
  return kind.run(program, testCase, { limits }, printRun);
}
