// TypeScript or JavaScript and all that it imports, as one script. An entry is a real path, with no link in it.
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import type { BuildFailure, BuildOptions, Metafile, Message } from "esbuild";
import { sourcesPlugin, type Reading } from "./bundler-plugin.ts";
import { CompileError, type Account } from "../../base/core/fault.ts";
import { COPY_SUFFIX, withCopies } from "./copies.ts";
import { bundlerTarget } from "./node-versions.ts";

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

/** What a judge asks of a solution's script. A judge's profile is one. */
export interface Target {
  nodeVersion: string;
  /** The judge calls this top-level function. */
  function?: string;
  cppFlags?: string[];
}

interface Form extends Reading {
  options: BuildOptions;
  dropsExports?: boolean;
}

/** For a cases.ts, checker.ts or picture that the harness loads, and for a picture in the page. */
const HELPERS = {
  module: { platform: "node", format: "cjs", target: "node20" },
  page: { platform: "browser", format: "iife", globalName: "pictureModule", target: "es2022" },
} satisfies Record<string, BuildOptions>;

const SOLUTION: BuildOptions = {
  platform: "node",
  format: "cjs",
  // Node 15.8 has no "node:fs", and "fs" costs nothing on a later one.
  supported: { "node-colon-prefix-require": false, "node-colon-prefix-import": false },
  mainFields: ["module", "main"],
  define: {
    "import.meta.url": "importMetaUrl",
    "import.meta.dirname": "__dirname",
    "import.meta.filename": "__filename",
  },
};

// esbuild has no top-level await in CommonJS. An ES module with no import or export left is a function body.
const AWAITING: BuildOptions = {
  format: "esm",
  supported: { ...SOLUTION.supported, "top-level-await": true },
  banner: { js: "(async () => {" },
  footer: { js: "})();" },
};

function describeInputs(
  metafile: Metafile,
  entry: string,
): Pick<Bundle, "exactImports" | "standalone" | "labels"> {
  const pathOf = (label: string): string => resolve(dirname(entry), label.replace(COPY_SUFFIX, ""));
  const files = Object.entries(metafile.inputs).filter(([label]) => !label.startsWith("script:"));
  const exactImports = files.every(([label, { imports }]) =>
    imports.every(
      ({ external, path, original = "" }) =>
        // A `require` in a `try` stays external for as long as its file is missing.
        (external && (isBuiltin(path) || path === "<runtime>")) ||
        path.startsWith("script:") ||
        original === "tsjudge" ||
        resolve(dirname(pathOf(label)), original.replace(COPY_SUFFIX, "")) === pathOf(path),
    ),
  );
  return {
    exactImports,
    standalone: files.length === 1 && files[0][1].format !== "esm",
    labels: new Map(files.map(([label]) => [label, pathOf(label)])),
  };
}

async function bundleAs(entry: string, form: Form): Promise<Bundle> {
  const { options, awaiting, dropsExports = awaiting, withApi, entryText } = form;
  const esbuild = await import("esbuild");
  const fingerprints: Record<string, string> = {};
  try {
    const { outputFiles, metafile } = await esbuild.build({
      ...options,
      ...(awaiting ? AWAITING : {}),
      entryPoints: [dropsExports ? "tsjudge:main" : "tsjudge:entry"],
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
      plugins: [sourcesPlugin({ ...form, entry, fingerprints })],
    });
    const textOf = (suffix: string): string => outputFiles.find(({ path }) => path.endsWith(suffix))!.text;
    const map = JSON.parse(textOf(".map")) as { sources: string[] };
    map.sources = map.sources.map((label) =>
      label.startsWith("script:") ? "" : resolve(dirname(entry), unescapeUrl(label).replace(COPY_SUFFIX, "")),
    );
    const built = {
      code: withImportMeta(textOf(".js")),
      map: JSON.stringify(map),
      fingerprints,
      ...describeInputs(metafile, entry),
    };
    const copied =
      withApi || entryText ? undefined : await withCopies(built, entry, Object.keys(fingerprints));
    // The first build's fingerprints are the older, so a save in between is never missed.
    return copied ? { ...(await bundleAs(entry, { ...form, entryText: copied })), fingerprints } : built;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw compileErrorOf(errors, entry, Object.keys(fingerprints));
  }
}

/** esbuild drops a function that nothing calls, so the entry is read with a last line that uses it. */
async function bundleFunction(entry: string, options: BuildOptions, name: string): Promise<Bundle> {
  const form = { options, ending: `\nvar tsjudgeKept = tsjudgeKeep(${name});` };
  let built = await bundleAs(entry, form).catch(async (error: unknown) => {
    // An error at the end of the file is best told without that line.
    await bundleAs(entry, { options });
    throw error;
  });
  if (/^module\.exports = __toCommonJS\(/m.test(built.code))
    built = await bundleAs(entry, { ...form, dropsExports: true });
  const [lastLine, builtName] = /^var tsjudgeKept = tsjudgeKeep\((.*)\);\n/m.exec(built.code)!;
  // Another file may have taken the name. The wrapper adds no line ahead, so the source map still holds.
  const code =
    builtName === name
      ? built.code.replace(lastLine, "")
      : `var ${name} = (() => { ${built.code.replace(lastLine, () => `return ${builtName};\n`)}})();\n`;
  return { ...built, code };
}

/** Only syntax that the judge's Node lacks is rewritten, since the rewritten code can be far slower. */
export function bundleSolution(entry: string, target: Target): Promise<Bundle> {
  const options = { ...SOLUTION, target: bundlerTarget(target.nodeVersion) };
  if (target.function) return bundleFunction(entry, options, target.function);
  return bundleAs(entry, { options }).catch((error: unknown) => {
    if (error instanceof CompileError && error.message.startsWith("Top-level await"))
      return bundleAs(entry, { options, awaiting: true });
    throw error;
  });
}

export function bundle(entry: string, purpose: keyof typeof HELPERS): Promise<Bundle> {
  return bundleAs(entry, { options: HELPERS[purpose], withApi: true });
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

const MOST_ERRORS = 5;

/** `inputs` are the files that esbuild got as far as reading. */
function compileErrorOf(errors: Message[], entry: string, inputs: string[]): CompileError {
  const awaited: string[] = [];
  const [first, ...others] = errors.slice(0, MOST_ERRORS).map(({ text, location }): Account => {
    if (!location) return { message: text };
    // esbuild counts a column in bytes.
    const column = Buffer.from(location.lineText).toString("utf8", 0, location.column).length + 1;
    const place = { file: resolve(dirname(entry), location.file), line: location.line, column };
    const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
    let advice = missing === undefined ? "" : ": install the package with npm";
    if (missing?.startsWith(".")) {
      advice = ": no such file";
      awaited.push(...["", ".ts", ".js"].map((suffix) => resolve(dirname(place.file), missing + suffix)));
    }
    return { message: text + advice, place };
  });
  return new CompileError({ ...first, others }, [...inputs, ...awaited]);
}
