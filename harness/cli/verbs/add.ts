import type { Command } from "commander";
import type { ExitCode } from "../../core/verdict.ts";
import { addOnScreen } from "../add-on-screen.ts";
import { chooseProblem, type CommonFlags } from "../call.ts";
import { ID } from "../flags.ts";

export function declare(command: Command): void {
  command
    .description("add a case, pasted or from files, and judge it")
    .argument(...ID)
    .option("--input <file>", "the input (default: pasted or piped)")
    .option("--answer <file>", "its answer (default: pasted, or the brute force's)");
}

export function main(
  id: string,
  flags: CommonFlags & { input?: string; answer?: string },
): Promise<ExitCode> {
  return addOnScreen(chooseProblem(id, flags), flags);
}
