import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { solutionOptions } from "../call.ts";
import { chooseProblem } from "../choose.ts";
import { ID, JSON_FLAG, SOLUTION, wholeNumber } from "../flags.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { stressOnScreen, type StressOptions } from "../stress-on-screen.ts";

export function declare(command: Command): void {
  command
    .description("find a failing input and shrink it")
    .argument(...ID)
    .option(...SOLUTION)
    .option(
      "--seed <n>",
      "repeat an earlier search (default: a new seed)",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--runs <n>",
      "how many small inputs to try (default: 1000, or all that fit in --time)",
      wholeNumber(1, 1e9),
    )
    .option("--time <seconds>", "stop searching and shrinking after this long", wholeNumber(1, 1e6))
    .option(...JSON_FLAG);
}

export function main(id: string | undefined, flags: StressOptions): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const interruption = new AbortController();
  onFirstInterrupt(() => interruption.abort());
  return stressOnScreen(problem, { ...flags, ...solutionOptions(flags), signal: interruption.signal });
}
