// One case under Node's inspector: run as the judge runs it, on the judge's stack, but with no limits.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { asFault, Fault, codeOf } from "../../base/core/fault.ts";
import { unlimited } from "../../base/core/limits.ts";
import { isFile } from "../../base/files/disk.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import type { Kind, TestCase } from "../../problem/kinds/kind.ts";
import { DEBUGGED_SCRIPT } from "../../problem/workspace/editor-files.ts";
import type { RunOptions } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import { programMapper } from "../../running/run/stack.ts";
import { attemptCase, hasFailed, type Attempt } from "../../verdict/judge/attempt.ts";
import { listCases } from "../../verdict/judge/case-list.ts";
import { limitsOf, type Trial } from "../../verdict/judge/trial.ts";

/** Whoever reaches the inspector can run any code, so it is never offered beyond this machine. */
const LOOPBACK = "127.0.0.1";
/** Where editors and chrome://inspect look unless they are told otherwise. */
export const USUAL_PORT = 9229;

async function tryPort(port: number): Promise<number> {
  const server = createServer();
  await once(server.listen(port, LOOPBACK), "listening");
  const opened = (server.address() as AddressInfo).port;
  await once(server.close(), "close");
  return opened;
}

/** Given a busy port, Node would run the program to its end without a debugger. */
export async function inspectorPort(wanted: number | undefined): Promise<number> {
  try {
    return await tryPort(wanted ?? USUAL_PORT);
  } catch (error) {
    if (wanted === undefined) return tryPort(0);
    const cause = codeOf(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${codeOf(error)})`;
    throw new Fault(`Port ${wanted} ${cause}. End the other debugging session, or choose another --port.`);
  }
}

/** A script that runs as it stands has no map, but still needs one: what runs is a copy. */
async function sourceMapOf({ artifact, source }: Program, code: string): Promise<{ sources: string[] }> {
  if (isFile(`${artifact}.map`))
    return JSON.parse(readFileSync(`${artifact}.map`, "utf8")) as { sources: string[] };
  const { default: MagicString } = await import("magic-string");
  const identity = new MagicString(code).generateMap({ hires: "boundary" }).toString();
  return { ...(JSON.parse(identity) as object), sources: [source] };
}

const IS_STRICT = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*["']use strict["']/;

/**
 * VS Code reads the source map at a breakpoint that it sets on the script's first statement. If that lay inside
 * a function, the top level would run before the user's breakpoints were set. This one shifts no line.
 */
function firstStatement(code: string): string {
  return IS_STRICT.test(code) ? '"use strict"; void 0; ' : "void 0; ";
}

/** A copy of the script, in `folder`, that waits for a debugger and tells it where each line came from. */
export async function inspectable(program: Program, folder: string, port: number): Promise<Program> {
  const code = readFileSync(program.artifact, "utf8").replace(/^#!/, "//");
  const opening = firstStatement(code);
  const toSource = programMapper(program);
  const { sources, ...rest } = await sourceMapOf(program, code);
  const map = JSON.stringify({
    ...rest,
    sources: sources.map((path) => path && pathToFileURL(path).href),
    sourcesContent: sources.map((path) => (isFile(path) ? readSource(path).text : "")),
  });
  const artifact = join(folder, DEBUGGED_SCRIPT);
  const url = `data:application/json;charset=utf-8;base64,${Buffer.from(map).toString("base64")}`;
  writeFileSync(artifact, `${opening}${code}\n//# sourceMappingURL=${url}\n`);
  return {
    ...program,
    artifact,
    toSource: (line, column) => toSource(line, line === 1 ? column - opening.length : column),
    nodeFlags: [...(program.nodeFlags ?? []), `--inspect-brk=${LOOPBACK}:${port}`],
  };
}

/** The first case that fails, or else the first of all. A case that is itself at fault is passed over. */
export async function caseToDebug(trial: Trial, onTry: (name: string) => void): Promise<Attempt | undefined> {
  let first: Attempt | undefined;
  const faults: Fault[] = [];
  for (const { name, load } of listCases(trial.problem, trial.kind, await loadCasesFile(trial.problem))) {
    onTry(name);
    try {
      const attempt = await attemptCase(trial, await load());
      if (hasFailed(attempt)) return attempt;
      first ??= attempt;
    } catch (error) {
      faults.push(asFault(error));
    }
  }
  if (!first && faults.length > 0) throw faults[0];
  return first;
}

/** Node says where the inspector listens on the program's standard error, so `streams` must echo that. */
export function debugCase(
  trial: Trial,
  testCase: TestCase,
  port: number,
  streams: Pick<RunOptions, "echo" | "wire">,
): Promise<Attempt> {
  const kind: Kind = {
    ...trial.kind,
    run: (program, each, options, use) => trial.kind.run(program, each, { ...options, ...streams }, use),
  };
  return withScratch(async (folder) => {
    const program = await inspectable(trial.program, folder, port);
    return attemptCase(
      { ...trial, kind, program, keepsAll: true, limits: unlimited(limitsOf(trial)) },
      testCase,
    );
  });
}
