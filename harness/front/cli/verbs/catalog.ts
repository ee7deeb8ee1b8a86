import type { Command } from "commander";
import {
  catalogInUse,
  isGone,
  commitOf,
  fetchCatalog,
  nameCatalog,
  problemCount,
  type Catalog,
} from "../../../problem/catalog/in-use.ts";
import { compilerAdvice } from "../../../problem/catalog/programs.ts";
import { Fault } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { padded, labelled } from "../../report/style.ts";
import { PUBLIC_CATALOG, commandLine } from "../call.ts";
import { JSON_FLAG } from "../flags.ts";
import { printJson, errorScreen, outputScreen } from "../terminal.ts";
import { problemsMatching } from "../../../problem/catalog/built-in.ts";
import { profileOf } from "../../../base/core/settings.ts";
import { say } from "../../../base/core/language.ts";

export function declare(command: Command): void {
  command
    .description("list the built-in problems, or name a catalogue of more BOJ problems")
    .argument("[words...]", "a folder or Git URL in testcase.ac's layout; with --list, what to look for")
    .option("--list", "list the built-in problems, or those whose number, level or title matches")
    .option(...JSON_FLAG)
    .option("--update", "fetch the catalogue again from its Git URL");
}

async function description(catalog: Catalog): Promise<string> {
  if (isGone(catalog)) {
    const mend = commandLine("catalog", [catalog.url ?? "FOLDER"]);
    throw new Fault(`The catalogue is no longer in ${catalog.folder}. Name it again: ${mend}`);
  }
  const commit = await commitOf(catalog);
  return say.catalogIs`The catalogue is ${catalog.url ?? catalog.folder}${commit ? say.atCommit`, at commit ${commit}` : ""}: ${counted(problemCount(catalog), "BOJ problem")}.`;
}

function list(words: string[], json: boolean | undefined): ExitCode {
  const problems = problemsMatching(words);
  const rows = problems.map(({ judge, id, level, title }) =>
    [
      padded(profileOf({ judge }).name, 11),
      id.padStart(6),
      padded(judge === "boj" ? String(level) : `Lv. ${level}`, 6),
      title,
    ].join("  "),
  );
  if (json) printJson({ problems });
  else outputScreen().print([...rows, counted(problems.length, "built-in problem")].join("\n"));
  return 0;
}

export async function main(
  words: string[],
  flags: { update?: boolean; list?: boolean; json?: boolean },
): Promise<ExitCode> {
  if (flags.list) return list(words, flags.json);
  if (words.length > 1 || flags.json) throw new Fault("Several words, and --json, go with --list only.");
  const source = words.at(0);
  const screen = outputScreen();
  const progress = errorScreen();
  const onProgress = (text: string): void => progress.status(text);
  let catalog = catalogInUse();
  const notes = [compilerAdvice()].filter((advice) => advice !== undefined);
  if (source !== undefined) {
    catalog = await nameCatalog(source, onProgress);
    notes.unshift(
      say.runsWithRights`Its references, generators, validators and checkers will be run on this machine, with your rights, when a problem needs them.`,
    );
  } else if (!catalog) {
    const none = say.noCatalog`No catalogue is in use. For testcase.ac's: ${commandLine("catalog", [PUBLIC_CATALOG])}`;
    if (flags.update) throw new Fault(none);
    screen.print(none);
    return 0;
  } else if (flags.update && catalog.url) catalog = await fetchCatalog(catalog.url, onProgress);
  else if (flags.update) notes.unshift("A folder is read where it lies, so it is as new as you keep it.");
  progress.status("");
  screen.print([await description(catalog), ...notes.map((note) => labelled("note", note))].join("\n"));
  return 0;
}
