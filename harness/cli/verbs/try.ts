import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { describeFailure } from "../../run/failure.ts";
import { limitsFor } from "../../core/limits.ts";
import { failureOf } from "../../core/run-record.ts";
import { profileOf } from "../../core/settings.ts";
import { MB } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { contentText } from "../../files/content.ts";
import { withScratch } from "../../files/scratch.ts";
import { buildSolution } from "../../judge/judge.ts";
import { debugText } from "../../judge/trial.ts";
import { harmless, labelled, paint, verdictLabel } from "../../report/style.ts";
import { runProgram } from "../../run/program.ts";
import { findProblem } from "../../workspace/problem.ts";
import { openWorkspace, solutionOptions, type SolutionFlags } from "../call.ts";
import { askText, readPiped } from "../prompt.ts";
import { errorScreen, outputScreen } from "../terminal.ts";

const RUNAWAY_BYTES_SHOWN = 2000;

/** A pipe gets the very bytes. A terminal gets text that cannot drive it. */
async function printOutput(path: string, maxBytes: number | undefined): Promise<void> {
  const screen = outputScreen();
  if (process.stdout.isTTY)
    screen.print(harmless(contentText({ path }, maxBytes).replaceAll("\r\n", "\n")).replace(/\n$/, ""));
  else
    await pipeline(createReadStream(path, { end: maxBytes }), process.stdout, { end: false }).catch(
      () => undefined,
    );
}

export async function main(id: string, flags: SolutionFlags): Promise<ExitCode> {
  const problem = findProblem(openWorkspace(flags), id);
  const program = await buildSolution(problem, solutionOptions(flags));
  const text = process.stdin.isTTY ? await askText("Type or paste the input") : await readPiped();
  const limits = limitsFor(problem.settings, program.language);
  const screen = errorScreen();

  return withScratch(async (folder) => {
    const run = await runProgram(program, {
      folder,
      limits,
      input: { text },
      relativeDevStdin: profileOf(problem.settings).relativeDevStdin,
    });
    const failure = failureOf(run.record, limits);
    const maxBytes = failure === "OLE" ? RUNAWAY_BYTES_SHOWN : undefined;
    if (process.stdin.isTTY) screen.print(paint(screen, "dim", "output"));
    await printOutput(run.outputPath, maxBytes);
    const debug = debugText(run, maxBytes ?? MB).trimEnd();
    if (debug) screen.print(harmless(debug));
    if (!failure) {
      if (process.stdout.isTTY)
        screen.print(paint(screen, "dim", `${Math.round(run.record.cpuMs)} ms of CPU time`));
      return 0;
    }
    const { message, hints = [] } = await describeFailure(failure, run, program, limits);
    screen.print(
      [
        `${verdictLabel(screen, failure)}  ${harmless(message)}`,
        ...hints.map((hint) => labelled(screen, "hint", hint)),
      ].join("\n"),
    );
    return 1;
  });
}
