// What an editor needs from the installed tsjudge: types, and a script that starts it. They lie in the cache,
// which Git ignores, so any command puts them back in a fresh clone and renews them after an upgrade.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { accountOf } from "../../base/core/fault.ts";
import { isFile, remove, replaceFile } from "../../base/files/disk.ts";
import { dependencyFolder, packageFile } from "../../base/files/package-files.ts";
import { copyMissing } from "./walk.ts";

/** Set by scripts/build.mts. It changes with any line of the harness or its dependencies. */
declare const HARNESS_BUILD: string;

export const TYPES = ".tsjudge/types";
export const LAUNCHER = ".tsjudge/tsjudge.cjs";

/** It names the build, and is written last, so it also tells whether the types are current. */
function launcherText(): string {
  return `// Starts tsjudge (build ${HARNESS_BUILD}) for the editor.\nrequire(${JSON.stringify(packageFile("scripts", "tsjudge.cjs"))});\n`;
}

function holds(path: string, text: string): boolean {
  return isFile(path) && readFileSync(path, "utf8").includes(text);
}

/** These files are ours, unlike everything else in a workspace, so they are replaced. */
export function writeEditorFiles(root: string): void {
  const nodeTypes = dependencyFolder("@types/node");
  const sources = {
    "node_modules/@types/node": nodeTypes,
    "node_modules/undici-types": dependencyFolder("undici-types", nodeTypes),
    tsjudge: packageFile("harness", "base", "api"),
  };
  remove(join(root, LAUNCHER));
  remove(join(root, TYPES));
  for (const [name, folder] of Object.entries(sources)) copyMissing(folder, join(root, TYPES, name));
  replaceFile(join(root, LAUNCHER), launcherText());
}

/** Only a workspace whose settings name these files gets them. */
export function keepEditorFiles(root: string): void {
  if (holds(join(root, LAUNCHER), launcherText()) && existsSync(join(root, TYPES))) return;
  const settings = ["tsconfig.json", ".vscode/launch.json", ".vscode/tasks.json"];
  if (!settings.some((name) => [TYPES, LAUNCHER].some((path) => holds(join(root, name), path)))) return;
  try {
    writeEditorFiles(root);
  } catch (error) {
    // A refusal by the system, as when two commands do this at once, must not cost a verdict.
    accountOf(error);
  }
}
