// TypeScript or JavaScript and all that it imports, as one script.
import { dirname, resolve } from "node:path";
import type { BuildFailure, BuildOptions, Metafile } from "esbuild";
import { compileErrorOf } from "./bundler-errors.ts";
import { sourcesPlugin } from "./bundler-plugin.ts";

export interface Bundle {
  code: string;
  /** A source map whose sources are absolute paths. */
  map: string;
  fingerprints: Record<string, string>;
  /** Every import names its file exactly, so no new file elsewhere can change what it means. */
  exactImports: boolean;
  /** The entry is a CommonJS script that imports only built-ins. */
  standalone: boolean;
  /** How the code's comments name each input file. */
  labels: Map<string, string>;
}

/** A solution; a cases.ts, checker.ts or picture that the harness loads; a picture for the page. */
export type Purpose = "solution" | "module" | "page";

// The oldest Node of any judge, so that one bundle suits them all.
const SOLUTION: BuildOptions = {
  platform: "node",
  format: "cjs",
  target: "node15.8",
  mainFields: ["module", "main"],
  define: {
    "import.meta.url": "importMetaUrl",
    "import.meta.dirname": "__dirname",
    "import.meta.filename": "__filename",
  },
};

const OPTIONS: Record<Purpose, BuildOptions> = {
  solution: SOLUTION,
  module: { platform: "node", format: "cjs", target: "node20" },
  page: { platform: "browser", format: "iife", globalName: "pictureModule", target: "es2022" },
};

// esbuild has no top-level await in CommonJS. An ES module with no import or export left is a function body.
const AWAITING_SOLUTION: BuildOptions = {
  ...SOLUTION,
  format: "esm",
  supported: { "top-level-await": true },
  banner: { js: "(async () => {" },
  footer: { js: "})();" },
};

function describeInputs(
  metafile: Metafile,
  entry: string,
): Pick<Bundle, "exactImports" | "standalone" | "labels"> {
  const pathOf = (label: string): string => resolve(dirname(entry), label);
  const files = Object.entries(metafile.inputs).filter(([label]) => !label.startsWith("script:"));
  const exactImports = files.every(([label, { imports }]) =>
    imports.every(
      ({ external, path, original = "" }) =>
        external ||
        path.startsWith("script:") ||
        original === "tsjudge" ||
        resolve(dirname(pathOf(label)), original) === pathOf(path),
    ),
  );
  return {
    exactImports,
    standalone: files.length === 1 && files[0][1].format !== "esm",
    labels: new Map(files.map(([label]) => [label, pathOf(label)])),
  };
}

/** `entry` is a real path, with no link in it. */
export async function bundle(entry: string, purpose: Purpose, awaiting = false): Promise<Bundle> {
  const esbuild = await import("esbuild");
  const fingerprints: Record<string, string> = {};
  try {
    const { outputFiles, metafile } = await esbuild.build({
      ...(awaiting ? AWAITING_SOLUTION : OPTIONS[purpose]),
      entryPoints: [awaiting ? "tsjudge:main" : "tsjudge:entry"],
      absWorkingDir: dirname(entry),
      outfile: "bundle.out.js",
      bundle: true,
      write: false,
      metafile: true,
      sourcemap: "external",
      sourcesContent: false,
      charset: "utf8",
      logLevel: "silent",
      // A strict tsconfig nearby would add "use strict" to sloppy JavaScript.
      tsconfigRaw: {},
      plugins: [sourcesPlugin({ entry, awaiting, withApi: purpose !== "solution", fingerprints })],
    });
    const textOf = (suffix: string): string => outputFiles.find(({ path }) => path.endsWith(suffix))!.text;
    const map = JSON.parse(textOf(".map")) as { sources: string[] };
    map.sources = map.sources.map((label) =>
      label.startsWith("script:") ? "" : resolve(dirname(entry), unescapeUrl(label)),
    );
    return {
      code: withImportMeta(textOf(".js")),
      map: JSON.stringify(map),
      fingerprints,
      ...describeInputs(metafile, entry),
    };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    if (purpose === "solution" && !awaiting && errors.some(({ text }) => text.startsWith("Top-level await")))
      return bundle(entry, purpose, true);
    throw compileErrorOf(errors, entry, Object.keys(fingerprints));
  }
}

/** Declared only where it is used, and on an existing line, so that the source map still holds. */
function withImportMeta(code: string): string {
  const declaration = 'var importMetaUrl = require("url").pathToFileURL(__filename).href; ';
  return code.includes("importMetaUrl")
    ? code.replace(/^(#!.*\n)?("use strict";\n)?/, `$&${declaration}`)
    : code;
}

function unescapeUrl(label: string): string {
  return label.replace(/(%[0-9a-f]{2})+/gi, (escaped) =>
    Buffer.from(escaped.replaceAll("%", ""), "hex").toString(),
  );
}
