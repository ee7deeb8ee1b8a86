import type { Command } from "commander";
import { Fault } from "../../core/fault.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { shown } from "../../files/paths.ts";
import { ensureProblem } from "../../workspace/create.ts";
import { looksLikeUrl, problemAt } from "../../workspace/problem-url.ts";
import { commandLine, openWorkspace, type CommonFlags } from "../call.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("start a problem from the template")
    .argument("<id>", "an id, or the URL of the problem's page");
}

export async function main(typed: string, flags: CommonFlags): Promise<ExitCode> {
  const page = looksLikeUrl(typed) ? problemAt(typed) : undefined;
  if (looksLikeUrl(typed) && !page) {
    throw new Fault(
      `${typed} is not a problem page of BOJ, AtCoder, Codeforces, Kattis or DMOJ. Give an id of your own instead.`,
    );
  }
  const { problem, created } = ensureProblem(
    openWorkspace(flags),
    page?.id ?? typed,
    page && { url: page.url, judge: page.judge },
  );
  if (created.length === 0) throw new Fault(`${shown(problem.folder)} exists already; nothing was changed.`);
  const lines = [
    ...created.map((path) => `Created ${shown(path)}`),
    "Copy the limits into problem.json, then:",
    `  ${commandLine("add", [problem.id], flags)}    paste a sample`,
    `  ${commandLine("watch", [problem.id], flags)}  judge on each save`,
  ];
  outputScreen().print(lines.join("\n"));
  return 0;
}
