import { Option, type Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { readFlagFile, type CommonFlags } from "../call.ts";
import { casesOnScreen } from "../cases-on-screen.ts";
import { chooseProblem } from "../choose.ts";
import { dropOnScreen } from "../drop-on-screen.ts";
import { ID, wholeNumber } from "../flags.ts";

/** A range, an inequality or a rule, and not a path such as C:\boj. */
const NO_ID = /^[^/\\]*([=<≤]|.:[a-z])/;
const LARGEST_STATEMENT_MB = 1;

export function declare(command: Command): void {
  command
    .description("draft cases.ts from the samples and the statement's ranges and rules")
    .argument(...ID)
    .argument(
      "[ranges...]",
      "NAME=MIN..MAX for each value, list or column, in order (default: asked for), and rules such as A:distinct",
    )
    .option("--statement <file>", "take the ranges from the statement's text")
    .option("--shape <n>", "take the nth of the shapes that fit", wholeNumber(1, 9))
    .addOption(
      new Option(
        "--drop [case]",
        "drop a generated input that failed but is illegal (default: the newest)",
      ).conflicts(["statement", "shape"]),
    );
}

export async function main(
  first: string | undefined,
  rest: string[],
  flags: CommonFlags & { shape?: number; statement?: string; drop?: string | true },
): Promise<ExitCode> {
  const lacksId = first !== undefined && NO_ID.test(first);
  const problem = chooseProblem(lacksId ? undefined : first, flags);
  const words = lacksId ? [first, ...rest] : rest;
  const statement =
    flags.statement &&
    readFlagFile("--statement", flags.statement, LARGEST_STATEMENT_MB, "Save only its section on the input.");
  if (flags.drop === undefined) await casesOnScreen(problem, { words, statement, shape: flags.shape }, flags);
  else if (words.length > 0)
    throw new Fault("--drop takes no ranges or rules. Give them in a call of their own.");
  else await dropOnScreen(problem, flags.drop === true ? undefined : flags.drop);
  return 0;
}
