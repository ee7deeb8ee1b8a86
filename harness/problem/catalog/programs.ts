// The catalogue's programs. They would spoil the problem, so they are built outside the workspace, and no
// message about them quotes a line.
import { basename, join } from "node:path";
import { build } from "../../running/compile/build.ts";
import { CompileError } from "../../running/compile/compile-error.ts";
import { Fault } from "../../base/core/fault.ts";
import { languageOf, type Language } from "../../base/core/languages.ts";
import { homePath } from "../../base/files/home.ts";
import { os } from "../../running/run/os/index.ts";
import type { Program } from "../../running/run/program.ts";
import type { CatalogEntry } from "./entry.ts";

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

/** The paths of those among the entry's programs that this machine can run. */
export function runnable({ folder }: CatalogEntry, names: string[]): string[] {
  return names.filter((name) => isInstalled(languageOf(name))).map((name) => join(folder, name));
}

export function compilerAdvice(): string | undefined {
  if (isInstalled("cpp")) return undefined;
  const how = GETTING_A_COMPILER[process.platform] ?? "run `sudo apt install g++`, or your system's like";
  return `Most of the catalogue's programs are in C++, and neither g++ nor clang++ is on PATH. To get one, ${how}.`;
}

export function catalogFault(source: string, what: string): string {
  return `The catalogue's ${basename(source)} ${what}. That is the catalogue's fault, not your solution's.`;
}

export async function buildFromCatalog(
  entry: CatalogEntry,
  source: string,
  signal?: AbortSignal,
): Promise<Program> {
  const role = entry.references.includes(basename(source)) ? ("reference" as const) : ("helper" as const);
  const request = { cacheFolder: homePath("builds"), headerFolders: entry.headerFolders, role };
  return build({ ...request, source, signal }).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    const header = /fatal error: '?([\w./+-]+)'?:? (No such file|file not found)/.exec(error.message)?.[1];
    throw new Fault(catalogFault(source, `does not compile here${header ? `, for lack of ${header}` : ""}`));
  });
}
