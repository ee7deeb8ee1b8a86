import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { userPath } from "../../../base/files/paths.ts";
import { importProblem } from "../../../tools/import/import.ts";
import { importReport } from "../../report/import-view.ts";
import { commandLine, type CommonFlags } from "../call.ts";
import { chooseProblem, openWorkspace } from "../choose.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("take cases, or a whole Kattis package, from a folder or zip")
    .argument("<id>", "a problem's id or folder; a new id creates it")
    .argument("<path>", "the folder or zip");
}

export async function main(typed: string, path: string, flags: CommonFlags): Promise<ExitCode> {
  const screen = outputScreen();
  const isPath = /^\.\.?$|[\\/]/.test(typed);
  const { workspace, id } = isPath
    ? chooseProblem(typed, flags)
    : { workspace: openWorkspace(flags), id: typed };
  const imported = await importProblem(workspace, id, userPath(path), (text) => screen.status(text));
  const { problem, format, stored } = imported;
  screen.print(importReport(imported));

  if (stored.length === 0 && !format) return 2;

  screen.print(`Next: ${commandLine(stored.length > 0 ? "judge" : "add", [problem.id], flags)}`);
  return 0;
}
