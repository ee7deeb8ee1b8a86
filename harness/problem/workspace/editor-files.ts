// What an editor needs from the installed tsjudge: types, and a script that starts it. They lie in the cache,
// which Git ignores, so any command puts them back in a fresh clone and renews them after an upgrade.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { accountOf } from "../../base/core/fault.ts";
import { isFile, remove, replaceFile } from "../../base/files/disk.ts";
import { dependencyFolder, packageFile } from "../../base/files/paths.ts";
import { copyMissing } from "./walk.ts";
import { jsonText } from "../../base/files/json.ts";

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

// VS Code's launch and task files. Both run a script by its path, so that they need no shell and nothing on PATH.
/** Not Node's usual 9229, lest F5 attach to some other program that is being debugged. */
const PORT = 9339;

/** The name of the copy that `debug` runs. Launch files in users' workspaces hold it, so it must not change. */
export const DEBUGGED_SCRIPT = "main.cjs";

/** "[warning: ]file:line[:column]: message", but not inside a case's row, which opens with its verdict. */
const PROBLEM = String.raw`^\s*(?:[A-Z]{2,3}  (?=\S+:\d))?(?:(error|warning|note): |(?:오류|경고|참고): )?((?:[A-Za-z]:)?[^\s:|](?:[^:| ]| (?! ))*\.\w+):(\d+)(?::(\d+))?: (.*)$`;

const MATCHER = {
  owner: "tsjudge",
  source: "tsjudge",
  severity: "error",
  fileLocation: ["autoDetect", "${workspaceFolder}"],
  pattern: { regexp: PROBLEM, severity: 1, file: 2, line: 3, column: 4, message: 5 },
};

function launch(launcher: string, name: string, words: string[]): object {
  return {
    name,
    type: "node",
    request: "launch",
    program: launcher,
    args: ["debug", ...words, "--port", String(PORT)],
    // The debugger attaches to the solution, and leaves tsjudge itself alone.
    attachSimplePort: PORT,
    // Finding the first case that fails may take several time limits.
    timeout: 60_000,
    console: "integratedTerminal",
    // What runs lies outside the workspace, and carries its own source map.
    outFiles: [],
    resolveSourceMapLocations: null,
    // Without this it resumes before it has read that map, and a short program ends with no breakpoint set.
    runtimeSourcemapPausePatterns: [`**/${DEBUGGED_SCRIPT}`],
    skipFiles: ["<node_internals>/**", "**/.build/*.cjs"],
  };
}

function task(launcher: string, [verb, ...words]: string[], rest: object = {}): object {
  const running = { type: "process", command: "node", args: [launcher, verb, ...words] };
  const showing = { presentation: { clear: true }, problemMatcher: MATCHER };
  return { label: `tsjudge: ${verb}`, ...running, ...showing, ...rest };
}

/** `script` starts tsjudge, and is given from the workspace's root. */
export function vscodeFiles(script: string): Record<string, string> {
  const launcher = `\${workspaceFolder}/${script}`;
  const background = {
    activeOnStart: true,
    beginsPattern: "^(Judging at|채점 시작) ",
    endsPattern: "Watching .* for changes|저장하면 다시 채점",
  };
  return {
    ".vscode/launch.json": jsonText({
      version: "0.2.0",
      configurations: [
        launch(launcher, "tsjudge: the first failing case", ["${file}"]),
        launch(launcher, "tsjudge: a case by name", ["${file}", "${input:case}"]),
      ],
      inputs: [{ id: "case", type: "promptString", description: "The case's name", default: "sample-1" }],
    }),
    ".vscode/tasks.json": jsonText({
      version: "2.0.0",
      tasks: [
        task(launcher, ["judge", "${file}"], { group: { kind: "build", isDefault: true } }),
        task(launcher, ["bundle", "${file}"]),
        task(launcher, ["watch"], { isBackground: true, problemMatcher: { ...MATCHER, background } }),
      ],
    }),
  };
}
