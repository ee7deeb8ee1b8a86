import type { Command } from "commander";
import { MB } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { contentText, withContent, type Content } from "../../files/content.ts";
import { limitsOf, openTrial } from "../../judge/trial.ts";
import { accountText, hintLines } from "../../report/account.ts";
import { paint, verdictLabel } from "../../report/style.ts";
import { chooseProblem, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, NODE, SOLUTION } from "../flags.ts";
import { askText, readPiped } from "../prompt.ts";
import { errorScreen, outputScreen } from "../terminal.ts";

const RUNAWAY_BYTES_SHOWN = 2000;

/** A pipe gets the very bytes. A terminal gets text that cannot drive it. */
function printOutput(output: Content, maxBytes = Infinity): void {
  const screen = outputScreen();
  if (process.stdout.isTTY)
    screen.print(contentText(output, maxBytes).replaceAll("\r\n", "\n").replace(/\n$/, ""));
  else
    process.stdout.write(
      withContent(output, (source) => source.read(Buffer.alloc(Math.min(source.size, maxBytes)), 0)),
    );
}

export function declare(command: Command): void {
  command
    .description("run a solution on typed or piped input")
    .argument(...ID)
    .option(...SOLUTION)
    .option(...NODE);
}

export async function main(id: string, flags: SolutionFlags): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const trial = await openTrial(problem, solutionOptions(flags));
  const text = process.stdin.isTTY ? await askText("Type or paste the input") : await readPiped();
  const screen = errorScreen();

  return trial.kind.run(trial.program, { name: "", input: { text } }, { limits: limitsOf(trial) }, (run) => {
    const { failure } = run;
    const maxBytes = failure?.verdict === "OLE" ? RUNAWAY_BYTES_SHOWN : undefined;
    if (process.stdin.isTTY) screen.print(paint("dim", "output"));
    printOutput(run.output, maxBytes);
    const debug = run.debugText(maxBytes ?? MB).trimEnd();
    if (debug) screen.print(debug);
    if (failure)
      screen.print(
        [`${verdictLabel(failure.verdict)}  ${accountText(failure)}`, ...hintLines(failure)].join("\n"),
      );
    else if (process.stdout.isTTY)
      screen.print(paint("dim", `${Math.round(run.record.cpuMs)} ms of CPU time`));
    return failure ? 1 : 0;
  });
}
