import type { Command } from "commander";
import { catalogInUse, isGone, type Catalog } from "../../../problem/catalog/in-use.ts";
import { commitOf, fetchCatalog, nameCatalog, problemCount } from "../../../problem/catalog/install.ts";
import { compilerAdvice } from "../../../problem/catalog/programs.ts";
import { Fault } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { labelled } from "../../report/style.ts";
import { commandLine } from "../call.ts";
import { errorScreen, outputScreen } from "../terminal.ts";

const PUBLIC_CATALOG = "https://github.com/testcase-ac/testcase-ac";

export function declare(command: Command): void {
  command
    .description("name a catalogue of BOJ problems for all workspaces, or say which is in use")
    .argument("[source]", "a folder or Git URL in testcase.ac's layout")
    .option("--update", "fetch the catalogue again from its Git URL");
}

async function description(catalog: Catalog): Promise<string> {
  if (isGone(catalog)) {
    const mend = commandLine("catalog", [catalog.url ?? "FOLDER"]);
    throw new Fault(`The catalogue is no longer in ${catalog.folder}. Name it again: ${mend}`);
  }
  const commit = await commitOf(catalog);
  return `The catalogue is ${catalog.url ?? catalog.folder}${commit ? `, at commit ${commit}` : ""}: ${counted(problemCount(catalog), "BOJ problem")}.`;
}

export async function main(source: string | undefined, flags: { update?: boolean }): Promise<ExitCode> {
  const screen = outputScreen();
  const progress = errorScreen();
  const onProgress = (text: string): void => progress.status(text);
  let catalog = catalogInUse();
  const notes = [compilerAdvice()].filter((advice) => advice !== undefined);
  if (source !== undefined) {
    catalog = await nameCatalog(source, onProgress);
    notes.unshift(
      "Its references, generators, validators and checkers will be run on this machine, with your rights, when a problem needs them.",
    );
  } else if (!catalog) {
    const none = `No catalogue is in use. For testcase.ac's: ${commandLine("catalog", [PUBLIC_CATALOG])}`;
    if (flags.update) throw new Fault(none);
    screen.print(none);
    return 0;
  } else if (flags.update && catalog.url) catalog = await fetchCatalog(catalog.url, onProgress);
  else if (flags.update) notes.unshift("A folder is read where it lies, so it is as new as you keep it.");
  progress.status("");
  screen.print([await description(catalog), ...notes.map((note) => labelled("note", note))].join("\n"));
  return 0;
}
