// Building a problem's programs, and telling which of them this machine can run.
import { Fault } from "../../base/core/fault.ts";
import { languageOf, type Language } from "../../base/core/languages.ts";
import { CompileError } from "../../running/compile/compile-error.ts";
import type { BuildRequest } from "../../running/compile/cache.ts";
import { os } from "../../running/run/os/index.ts";
import type { Program } from "../../running/run/program.ts";
import { failureOf, type Part } from "./layer.ts";

const TOOLS: Record<Language, string[]> = {
  cpp: ["g++", "clang++"],
  python: os.pythonNames,
  java: ["javac"],
  node: [process.execPath],
};

const GETTING_A_COMPILER: Partial<Record<NodeJS.Platform, string>> = {
  win32: "run `winget install BrechtSanders.WinLibs.POSIX.UCRT` and open a new terminal",
  darwin: "run `xcode-select --install`",
};

function isInstalled(language: Language | undefined): boolean {
  const which = require("which") as typeof import("which");
  return language !== undefined && TOOLS[language].some((name) => which.sync(name, { nothrow: true }));
}

export function isRunnable(source: string): boolean {
  return isInstalled(languageOf(source));
}

export function compilerAdvice(): string | undefined {
  if (isInstalled("cpp")) return undefined;
  const how = GETTING_A_COMPILER[process.platform] ?? "run `sudo apt install g++`, or your system's like";
  return `Most of the catalogue's programs are in C++, and neither g++ nor clang++ is on PATH. To get one, ${how}.`;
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
    const what = `does not compile here${header ? `, for lack of ${header}` : ""}`;
    throw new Fault(failureOf(part, what, error.account));
  });
}
