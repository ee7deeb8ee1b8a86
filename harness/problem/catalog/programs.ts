// Building a problem's programs, and telling which of them this machine can run.
import { spawnSync } from "node:child_process";
import { Fault, CompileError } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { languageOf, type Language } from "../../base/core/languages.ts";
import { readSource } from "../../base/files/clean-text.ts";
import type { BuildRequest } from "../../running/compile/cache.ts";
import { os } from "../../running/run/os/index.ts";
import type { Program } from "../../running/run/program.ts";
import { failureOf, type Part } from "./layer.ts";
import { optionalTool } from "../../running/run/tool.ts";

const TOOLS: Record<Language, string[]> = {
  cpp: ["g++", "clang++"],
  python: os.pythonNames,
  java: ["javac"],
  node: [process.execPath],
};

const GETTING_A_COMPILER: Partial<Record<NodeJS.Platform, string>> = {
  win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
  darwin: "xcode-select --install",
};

const LIBRARIES: Record<string, string> = {
  boost:
    "Install Boost's headers (libboost-dev, or `brew install boost`) where the compiler looks, or in CPATH.",
  atcoder: "Save AtCoder Library, from github.com/atcoder/ac-library, and name its folder in CPATH.",
};

export function compilerAdvice(): string | undefined {
  if (optionalTool(TOOLS.cpp)) return undefined;
  const how = GETTING_A_COMPILER[process.platform] ?? "sudo apt install g++";
  return say.noCompiler`Most of the catalogue's programs are in C++, and neither g++ nor clang++ is on PATH. To get one, run \`${how}\` and open a new terminal.`;
}

/** What would let this machine run a program, if it cannot. */
export function cureFor(source: string): string | undefined {
  const language = languageOf(source);
  if (!language) return "tsjudge runs only C, C++, Python, Java and JavaScript.";
  const tool = optionalTool(TOOLS[language]);
  if (!tool) return language === "cpp" ? compilerAdvice() : `Install ${TOOLS[language][0]}.`;
  const [line, library] = /^\s*#\s*include\s*["<](boost|atcoder)\/.*/m.exec(readSource(source).text) ?? [];
  const isFound = !line || spawnSync(tool, ["-M", "-x", "c++", "-"], { input: line }).status === 0;
  return isFound ? undefined : LIBRARIES[library];
}

/** That it does not compile is a Fault, not the solution's CE. */
export async function buildPart(
  part: Part,
  build: (request: BuildRequest) => Promise<Program>,
  how: Pick<BuildRequest, "role" | "signal">,
): Promise<Program> {
  return build({ ...part.place, source: part.source, ...how }).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    const header = /fatal error: '?([\w./+-]+)'?:? (No such file|file not found)/.exec(error.message)?.[1];
    const what = say.doesNotCompile`does not compile here${header ? say.lackingHeader`, for lack of ${header}` : ""}`;
    throw new Fault(failureOf(part, what, error.account));
  });
}
