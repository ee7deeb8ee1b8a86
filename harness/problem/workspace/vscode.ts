// VS Code's launch and task files. Both run a script by its path, so that they need no shell and nothing on PATH.
import { jsonText } from "../../base/files/json.ts";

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
  const args = [launcher, verb, ...words];
  const presentation = { clear: true };
  return {
    label: `tsjudge: ${verb}`,
    type: "process",
    command: "node",
    args,
    presentation,
    problemMatcher: MATCHER,
    ...rest,
  };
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
