import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { counted } from "../../../base/core/units.ts";
import { shown, userPath } from "../../../base/files/paths.ts";
import { initWorkspace } from "../../../problem/workspace/create.ts";
import { commandLine, shellWord, type CommonFlags } from "../call.ts";
import { outputScreen } from "../terminal.ts";

function naming(paths: string[], sentence: (names: string) => string): string[] {
  return paths.length === 0 ? [] : [sentence(paths.map(shown).join(", "))];
}

export function declare(command: Command): void {
  command
    .description("make a workspace with the library, editor settings and a worked problem, or update one")
    .argument("[folder]", "where (default: here)")
    .option("--js", "new solutions are solution.js");
}

export async function main(
  folder: string | undefined,
  flags: CommonFlags & { js?: boolean },
): Promise<ExitCode> {
  const root = userPath(folder ?? flags.root ?? ".");
  const { created, kept, library } = initWorkspace(root, flags);
  const lines = [
    `${created.length > 0 ? `Added ${counted(created.length, "file")} to` : "Refreshed the editor types of"} the workspace in ${root}`,
    ...naming(library.updated, (names) => `Updated ${names}.`),
    ...naming(kept, (names) => `Kept your ${names}.`),
    ...naming(
      library.kept,
      (names) => `Kept your ${names}. To take ours instead, rename yours and run init again.`,
    ),
    ...naming(library.withheld, (names) => `Held back ours that depend on what was kept: ${names}.`),
    ...(library.newer
      ? [`Left the library as it is: it comes from tsjudge ${library.newer}, which is newer than this one.`]
      : []),
    ...(flags.js ? ["New solutions are solution.js."] : []),
    "Next:",
    ...(shown(root) === "." ? [] : [`  cd ${shellWord(shown(root))}`]),
    `  ${commandLine("judge", ["11729"])}`,
    `  ${commandLine("new", ["1000"])}`,
  ];
  outputScreen().print(lines.join("\n"));
  return 0;
}
