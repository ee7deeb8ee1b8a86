// From the words of a command line to an exit status. A verb's code is loaded only when it is needed.
import { Command } from "commander";
import { version } from "../../../package.json";
import type { ExitCode } from "../../base/core/verdict.ts";
import { reportError } from "./errors.ts";
import { wordsAsMeant } from "./swallowed-flags.ts";
import { chooseLanguage } from "../../base/core/language.ts";

interface Verb {
  /** Adds the description, the arguments and the flags. */
  declare(command: Command): void;
  main(...argumentsThenFlags: never[]): Promise<ExitCode>;
}

const VERBS: Record<string, () => Promise<Verb>> = {
  judge: () => import("./verbs/judge.ts"),
  bundle: () => import("./verbs/bundle.ts"),
  try: () => import("./verbs/try.ts"),
  new: () => import("./verbs/new.ts"),
  add: () => import("./verbs/add.ts"),
  catalog: () => import("./verbs/catalog.ts"),
  import: () => import("./verbs/import.ts"),
  listen: () => import("./verbs/listen.ts"),
  watch: () => import("./verbs/watch.ts"),
  debug: () => import("./verbs/debug.ts"),
  cases: () => import("./verbs/cases.ts"),
  stress: () => import("./verbs/stress.ts"),
  verify: () => import("./verbs/verify.ts"),
  explain: () => import("./verbs/explain.ts"),
  init: () => import("./verbs/init.ts"),
};

export async function runCommand(words: string[]): Promise<ExitCode> {
  let status: ExitCode = 2;
  chooseLanguage(words.includes("--json"));
  const program = new Command("tsjudge")
    .description("Solve online-judge problems in TypeScript.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText(
      "after",
      "\nExit status: 0 accepted, 1 the solution failed, 2 the call, workspace or checker is at fault.",
    );
  try {
    for (const name of Object.hasOwn(VERBS, words[0]) ? [words[0]] : Object.keys(VERBS)) {
      const verb = await VERBS[name]();
      const command = program.command(name);
      verb.declare(command);
      if (command.registeredArguments.at(0)?.description.includes("file"))
        command.option(
          "--problem <number or address>",
          "which problem a solution outside a workspace is for",
        );
      command
        .option("--root <dir>", "the workspace (default: the nearest at or above this folder)")
        .action(async (...args) => void (status = await verb.main(...(args as never[]))));
    }
    await program.parseAsync(wordsAsMeant(program, words), { from: "user" });
    return status;
  } catch (error) {
    return reportError(error, words);
  }
}
