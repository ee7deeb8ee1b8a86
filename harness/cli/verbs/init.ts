import type { Command } from "commander";
import type { ExitCode } from "../../core/verdict.ts";
import { counted } from "../../core/units.ts";
import { shown, userPath } from "../../files/paths.ts";
import { initWorkspace } from "../../workspace/init.ts";
import { commandLine, shellWord, type CommonFlags } from "../call.ts";
import { outputScreen } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("make a workspace with the library, editor types and a worked problem")
    .argument("[folder]", "where (default: here)");
}

export async function main(folder: string | undefined, flags: CommonFlags): Promise<ExitCode> {
  const root = userPath(folder ?? flags.root ?? ".");
  const { created, kept } = initWorkspace(root);
  const lines = [
    `${created.length > 0 ? `Added ${counted(created.length, "file")} to` : "Refreshed the editor types of"} the workspace in ${root}`,
    ...(created.length > 0 ? kept.map((path) => `Kept your ${shown(path)} as it is.`) : []),
    "Next:",
    ...(shown(root) === "." ? [] : [`  cd ${shellWord(shown(root))}`]),
    `  ${commandLine("judge", ["11729"])}`,
    `  ${commandLine("new", ["1000"])}`,
  ];
  outputScreen().print(lines.join("\n"));
  return 0;
}
