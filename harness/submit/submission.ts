import { realpathSync } from "node:fs";
import { basename, relative } from "node:path";
import { realSource } from "../compile/build.ts";
import { bundleSolution } from "../compile/bundler.ts";
import { mapperOf, type Mapper } from "../run/source-map.ts";
import { Fault } from "../core/fault.ts";
import { languageOf } from "../core/languages.ts";
import { isInside, shown, slashed } from "../files/paths.ts";

export const BUNDLE_MARK = "// Bundled by tsjudge.";

export interface Submission {
  entry: string;
  code: string;
  toSource: Mapper;
  inputs: string[];
}

/** A name for an input file that says nothing of this machine. */
function neutralName(path: string, root: string): string {
  const inPackage = /.*\/(node_modules\/.*)/.exec(slashed(path))?.[1];
  return (inPackage ?? (isInside(root, path) ? slashed(relative(root, path)) : basename(path))).normalize(
    "NFC",
  );
}

/** esbuild names each file in a comment, and a CommonJS file also in the key of its wrapper. Lines keep their numbers. */
function relabelled(code: string, names: Map<string, string>): string {
  return code
    .replace(/^((?:var importMetaUrl.*; )? *\/\/ )(.+)$/gm, (line, start: string, label: string) =>
      names.has(label) ? start + names.get(label)! : line,
    )
    .replace(/^( *(?:async )?)"(.+)"(\(.*\) \{)$/gm, (line, start: string, label: string, rest: string) =>
      names.has(label) ? start + JSON.stringify(names.get(label)) + rest : line,
    );
}

export async function makeSubmission(source: string, root: string): Promise<Submission> {
  const entry = realSource(source);
  if (languageOf(entry) !== "node")
    throw new Fault(`Only TypeScript and JavaScript are bundled. Submit ${shown(source)} as it is.`);
  const { code, map, fingerprints, labels } = await bundleSolution(entry, { nodeVersion: "15.8.0" });
  const realRoot = realpathSync.native(root);
  const names = new Map(Array.from(labels, ([label, path]) => [label, neutralName(path, realRoot)]));
  return {
    entry,
    code: `${relabelled(code, names)}${BUNDLE_MARK}\n`,
    toSource: mapperOf(map),
    inputs: Object.keys(fingerprints),
  };
}
