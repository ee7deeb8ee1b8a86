// Runs tsc on a solution. What a judge's Node lacks is not for tsc to say: builtins.json knows that.
import { writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Place } from "../../base/core/account.ts";
import { dependencyFolder } from "../../base/files/package-files.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { runTool } from "../run/tool.ts";

export interface Diagnostic {
  place: Required<Place>;
  message: string;
  /** As in TS2322. */
  code: number;
}

// TypeScript declares it only among a browser's globals, which would hide a misspelt `name` or `length`.
const WEB_ASSEMBLY = `declare namespace WebAssembly {
  class Module { constructor(bytes: ArrayBufferLike | ArrayBufferView) }
  class Instance { constructor(module: Module, imports?: object); exports: any }
  class Memory { constructor(size: object); buffer: ArrayBuffer; grow(pages: number): number }
  const Table: any, Global: any, Tag: any, Exception: any, CompileError: any, LinkError: any, RuntimeError: any;
  type Table = any; type Global = any; type Exports = any; type Imports = any;
  function validate(bytes: ArrayBufferLike | ArrayBufferView): boolean;
  function compile(bytes: ArrayBufferLike | ArrayBufferView): Promise<Module>;
  function instantiate(source: object, imports?: object): Promise<any>;
}`;

// @types/node declares `at` whatever the library says. Redeclaring it makes each call an error.
const WITHOUT_AT = [
  "String",
  "Array<T>",
  "ReadonlyArray<T>",
  ...[
    "Int8",
    "Uint8",
    "Uint8Clamped",
    "Int16",
    "Uint16",
    "Int32",
    "Uint32",
    "Float32",
    "Float64",
    "BigInt64",
    "BigUint64",
  ].map((kind) => `${kind}Array`),
]
  .map((type) => `interface ${type} { at: never }`)
  .join("\n");

function parseDiagnostics(report: string, folder: string): Diagnostic[] {
  return Array.from(
    report.matchAll(/^(.+)\((\d+),(\d+)\): error TS(\d+): (.*)/gm),
    ([, file, line, column, code, message]) => ({
      place: { file: resolve(folder, file), line: Number(line), column: Number(column) },
      message: message.trim(),
      code: Number(code),
    }),
  );
}

function runTsc(
  files: string[],
  library: string,
  declarations: string,
  signal?: AbortSignal,
): Promise<Diagnostic[] | undefined> {
  return withScratch(async (folder) => {
    writeFileSync(join(folder, "judge.d.ts"), declarations);
    const compilerOptions = {
      target: "esnext",
      lib: [library],
      module: "preserve",
      moduleDetection: "force",
      strict: true,
      noEmit: true,
      allowJs: true,
      checkJs: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      typeRoots: [dirname(dependencyFolder("@types/node"))],
      types: ["node"],
    };
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["judge.d.ts", ...files] }),
    );
    const tsc = join(dependencyFolder("typescript"), "bin", "tsc");
    const {
      succeeded,
      stdout,
      folder: ranIn,
    } = await runTool([process.execPath, tsc, "--project", folder, "--pretty", "false"], signal);
    const diagnostics = parseDiagnostics(stdout, ranIn);
    return succeeded || diagnostics.length > 0 ? diagnostics : undefined;
  });
}

/** Returns nothing if tsc could not run. */
export function typeCheck(files: string[], signal?: AbortSignal): Promise<Diagnostic[] | undefined> {
  return runTsc(files, "esnext", WEB_ASSEMBLY, signal);
}

/**
 * Where a recent method is called on a built-in value, and not on an object with its own method of that name.
 * Against a library that has no recent method, those are the calls that fail.
 */
export async function builtInMethodCalls(files: string[]): Promise<Place[] | undefined> {
  const [NOT_CALLABLE, NOT_IN_LIBRARY] = [2349, 2550];
  const diagnostics = await runTsc(files, "es2021", WITHOUT_AT);
  return diagnostics
    ?.filter(({ code }) => code === NOT_CALLABLE || code === NOT_IN_LIBRARY)
    .map(({ place }) => place);
}
