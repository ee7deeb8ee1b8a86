import type { Command } from "commander";
import { exitCodeOf, type ExitCode } from "../../../base/core/verdict.ts";
import { addOnScreen, type AddFlags } from "../add-on-screen.ts";
import type { CommonFlags } from "../call.ts";
import { chooseProblem } from "../choose.ts";
import { ID } from "../flags.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { isShippedTemplate, solutionsIn } from "../../../problem/workspace/solution.ts";

export function declare(command: Command): void {
  command
    .description("add a case, pasted or from files, and judge it")
    .argument(...ID)
    .option("--input <file>", "the input, or a function's table of examples (default: pasted or piped)")
    .option("--answer <file>", "its answer (default: pasted, or the brute force's)");
}

export async function main(id: string | undefined, flags: CommonFlags & AddFlags): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const names = await addOnScreen(problem, flags);
  const solution = problem.solution ?? solutionsIn(problem.folder).at(0);
  if (solution !== undefined && isShippedTemplate(solution)) return 0;
  return exitCodeOf((await judgeOnScreen(problem, { only: (name) => names.includes(name) })).verdict);
}
