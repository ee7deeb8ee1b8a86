// The verbs and their flags. A verb's code is loaded only when it runs.
import { Command, InvalidArgumentError } from "commander";
import { version } from "../../package.json";
import type { ExitCode } from "../core/verdict.ts";

const SOLUTION = ["--solution <file>", "use this file in place of the problem's solution"] as const;
const NODE = ["--node <path>", "run JavaScript on this Node executable"] as const;
const JSON_FLAG = ["--json", "print one JSON document and nothing else"] as const;
const ID = ["<id>", "the problem: a folder name in problems/"] as const;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function createProgram(): Command {
  const program = new Command("tsjudge")
    .description("Solve online-judge problems in TypeScript.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText(
      "after",
      "\nExit status: 0 accepted, 1 the solution failed, 2 the call, workspace or checker is at fault.",
    );

  function verb(
    name: string,
    description: string,
    load: () => Promise<{ main: (...args: never[]) => Promise<ExitCode> }>,
  ): Command {
    return program
      .command(name)
      .description(description)
      .option("--root <dir>", "the workspace (default: the nearest at or above this folder)")
      .action(async (...args) => {
        process.exitCode = await (await load()).main(...(args as never[]));
      });
  }

  verb("judge", "judge a solution on every case", () => import("./verbs/judge.ts"))
    .argument("[ids...]", "problem ids or tags (default: every problem)")
    .option(...SOLUTION)
    .option(...NODE)
    .option(...JSON_FLAG);
  verb("bundle", "write one file to submit, check it and judge it", () => import("./verbs/bundle.ts"))
    .argument(...ID)
    .option(...SOLUTION)
    .option("--out <file>", "where to write it (default: dist/<id>.js)")
    .option(...NODE);
  verb("try", "run a solution on typed or piped input", () => import("./verbs/try.ts"))
    .argument(...ID)
    .option(...SOLUTION)
    .option(...NODE);
  verb("new", "start a problem from the template", () => import("./verbs/new.ts")).argument(
    "<id>",
    "an id, or the URL of the problem's page",
  );
  verb("add", "add a case, pasted or from files, and judge it", () => import("./verbs/add.ts"))
    .argument(...ID)
    .option("--input <file>", "the input (default: pasted or piped)")
    .option("--answer <file>", "its answer (default: pasted, or the brute force's)");
  verb("import", "take cases from a folder or zip", () => import("./verbs/import.ts"))
    .argument("<id>", "the problem, which is created if need be")
    .argument("<path>", "the folder or zip");
  verb(
    "listen",
    "receive problems from the Competitive Companion browser extension",
    () => import("./verbs/listen.ts"),
  ).option("--port <n>", "a port that the extension sends to", wholeNumber(0, 65_535), 10_043);
  verb("watch", "judge again on each save", () => import("./verbs/watch.ts"))
    .argument(...ID)
    .option(...SOLUTION)
    .option(...NODE);
  verb("stress", "find a failing input and shrink it", () => import("./verbs/stress.ts"))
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
    .option("--time <seconds>", "stop searching after this long", wholeNumber(1, 1e6))
    .option(...JSON_FLAG);
  verb("verify", "check a problem's own tests", () => import("./verbs/verify.ts"))
    .argument("[ids...]", "problem ids or tags (default: every problem)")
    .option("--update", "first record the hashes of the large cases as they are now");
  verb("explain", "show a run's recursion, here and as a web page", () => import("./verbs/explain.ts"))
    .argument(...ID)
    .argument("[variant]", 'a name from variants/, or "solution" (default: the textbook method)')
    .option(...SOLUTION)
    .option("--input <file>", "a small input (default: the picture's, a sample, or the smallest fixture)")
    .option("--out <file>", "where to write the page (default: dist/<id>.html)");
  verb(
    "init",
    "make a workspace with the library, editor types and a worked problem",
    () => import("./verbs/init.ts"),
  ).argument("[folder]", "where (default: here)");
  return program;
}
