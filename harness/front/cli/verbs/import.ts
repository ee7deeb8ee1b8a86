import { basename } from "node:path";
import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { userPath } from "../../../base/files/paths.ts";
import { programsIn } from "../../../problem/workspace/problem.ts";
import { importProblem } from "../../../tools/import/import.ts";
import { extraTimeNote } from "../../../tools/import/companion.ts";
import { importReport } from "../../report/import-view.ts";
import { labelled } from "../../report/style.ts";
import { commandLine, type CommonFlags } from "../call.ts";
import { chooseProblem, openWorkspace } from "../choose.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("take cases, or a whole Kattis, Polygon or testcase.ac problem, from a folder or zip")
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
  const { problem, format, stored, set, offered } = imported;
  screen.print(importReport(imported));
  if (offered.judge === "boj" && set.includes("timeLimitMs") && problem.settings.extraTime === undefined)
    screen.print(labelled("note", extraTimeNote()));

  if (stored.length === 0 && !format) return 2;

  const hasGenerator = programsIn(problem.folder).some((file) => basename(file).startsWith("generator"));
  const verbs = [stored.length > 0 ? "judge" : "add", ...(hasGenerator ? ["stress"] : [])];
  screen.print(`Next: ${verbs.map((verb) => commandLine(verb, [problem.id], flags)).join(", then ")}`);
  return 0;
}
