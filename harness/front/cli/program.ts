// From the words of a command line to an exit status. A verb's code is loaded only when it is needed.
import { Command, type Option } from "commander";
import { version } from "../../../package.json";
import type { ExitCode } from "../../base/core/verdict.ts";
import { reportError } from "./errors.ts";
import { chooseLanguage } from "../../base/core/language.ts";
import { Fault } from "../../base/core/fault.ts";
import { isNpmScript } from "../../base/files/paths.ts";
import { npmDashes } from "./call.ts";

// Package managers rewrite a script's command line. `npm run stress 1992 --seed 5` hands us "1992 5" and sets
// npm_config_seed=true; PowerShell can cause the same by dropping a bare `--`; pnpm passes `--` on as a word.
/** npm takes these flags for abbreviations of its own settings (`--node` before npm 11). */
const NPM_NAMES: Record<string, string> = { "--node": "node_options", "--update": "update_notifier" };

function isSwallowed({ long = "", negate, required }: Option): boolean {
  const name = long.slice(negate ? "--no-".length : "--".length).replaceAll("-", "_");
  const value = process.env[`npm_config_${name}`] ?? process.env[`npm_config_${NPM_NAMES[long]}`];
  // Real options for Node, from an .npmrc, start with a dash.
  return required ? /^[^-]/.test(value ?? "") : value === (negate ? "" : "true");
}

/** The words that the user meant. Throws a Fault if npm has kept some. */
function wordsAsMeant(program: Command, typed: string[]): string[] {
  const options = program.commands.find((each) => each.name() === typed[0])?.options ?? [];
  const isGiven = ({ long }: Option): boolean => typed.some((word) => word.split("=")[0] === long);
  const swallowed = options.filter((option) => isNpmScript() && !isGiven(option) && isSwallowed(option));
  if (swallowed.length > 0) {
    const names = swallowed.map(({ long }) => long).join(" and ");
    const flags = swallowed.map((option) => option.flags).join(" ");
    throw new Fault(
      `npm kept ${names} for itself. Put ${npmDashes()} before the first flag:\n  npm run ${typed[0]} … ${npmDashes()} ${flags}`,
    );
  }
  return typed.filter((word, place) => !(word === "--" && /^--\w/.test(typed[place + 1] ?? "")));
}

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
