import type { Command } from "commander";
import type { ExitCode } from "../../core/verdict.ts";
import type { CommonFlags } from "../call.ts";
import { casesOnScreen } from "../cases-on-screen.ts";
import { chooseProblem } from "../choose.ts";
import { ID, wholeNumber } from "../flags.ts";

export function declare(command: Command): void {
  command
    .description("draft cases.ts from the samples and the statement's ranges")
    .argument(...ID)
    .argument("[ranges...]", "NAME=MIN..MAX for each value, list or column, in order (default: asked for)")
    .option("--shape <n>", "take the nth of the shapes that fit", wholeNumber(1, 9));
}

export async function main(
  first: string | undefined,
  rest: string[],
  flags: CommonFlags & { shape?: number },
): Promise<ExitCode> {
  const startsWithRange = first !== undefined && /^[^/\\]*=/.test(first);
  const problem = chooseProblem(startsWithRange ? undefined : first, flags);
  await casesOnScreen(problem, startsWithRange ? [first, ...rest] : rest, flags);
  return 0;
}
