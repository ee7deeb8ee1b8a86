// Runs tsc on the solution, with the library of the judge's Node.
import { writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Place } from "../core/account.ts";
import { dependencyFolder } from "../files/package-files.ts";
import { withScratch } from "../files/scratch.ts";
import { runTool } from "../run/tool.ts";
import { lacks } from "./node-versions.ts";

export interface Diagnostic {
  place: Required<Place>;
  message: string;
  /** The built-in method that the judge's library turned out not to have. */
  missingMethod?: string;
}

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

function librariesFor(nodeVersion: string): string[] {
  const major = Number.parseInt(nodeVersion);
  return [major < 16 ? "es2021" : major < 20 ? "es2022" : major < 22 ? "es2023" : "esnext"];
}

function parseDiagnostics(report: string, folder: string): Diagnostic[] {
  return Array.from(
    report.matchAll(/^(.+)\((\d+),(\d+)\): error TS(\d+): (.*)(\r?\n {2}.*)?/gm),
    ([, file, line, column, code, message, detail = ""]) => {
      const isHiddenAt = code === "2349" && detail.includes("'never'");
      const missingMethod = isHiddenAt ? "at" : code === "2550" ? /'(\w+)'/.exec(message)?.[1] : undefined;
      return {
        place: { file: resolve(folder, file), line: Number(line), column: Number(column) },
        message: message.trim(),
        missingMethod,
      };
    },
  );
}

/** Returns nothing if tsc could not run. */
export function typeCheck(files: string[], nodeVersion: string): Promise<Diagnostic[] | undefined> {
  return withScratch(async (folder) => {
    writeFileSync(join(folder, "judge.d.ts"), lacks(nodeVersion, ".at") ? WITHOUT_AT : "");
    const compilerOptions = {
      target: "esnext",
      lib: librariesFor(nodeVersion),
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
    } = await runTool([process.execPath, tsc, "--project", folder, "--pretty", "false"]);
    const diagnostics = parseDiagnostics(stdout, ranIn);
    return succeeded || diagnostics.length > 0 ? diagnostics : undefined;
  });
}
