// The text to submit: the script that `judge` runs, less what is only for use at home.
import { realpathSync } from "node:fs";
import { basename, relative } from "node:path";
import { realSource } from "../../running/compile/build.ts";
import type { Bundle } from "../../running/compile/bundler.ts";
import { solutionScript } from "../../running/compile/node.ts";
import { Fault } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { profileOf } from "../../base/core/settings.ts";
import { isInside, shown, slashed } from "../../base/files/paths.ts";
import type { Source } from "../../base/files/clean-text.ts";
import { mapperOf } from "../../running/run/stack.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { trimmed } from "./trim.ts";
import { say } from "../../base/core/language.ts";
import type { Mapped } from "../../running/compile/script.ts";

export const BUNDLE_MARK = "// Bundled by tsjudge.";

export interface Submission extends Mapped {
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

function fromBundle({ code, map, fingerprints, labels }: Bundle, root: string): Submission {
  const realRoot = realpathSync.native(root);
  const names = new Map(Array.from(labels, ([label, path]) => [label, neutralName(path, realRoot)]));
  return { code: relabelled(code, names), toSource: mapperOf(map), inputs: Object.keys(fingerprints) };
}

function fromScript({ text }: Source, file: string): Submission {
  const code = `${text.replaceAll("\r\n", "\n").trimEnd()}\n`;
  return { code, toSource: (line, column) => ({ file, line, column }), inputs: [file] };
}

export async function makeSubmission(problem: Problem, source: string): Promise<Submission> {
  const entry = realSource(source);
  if (languageOf(entry) !== "node")
    throw new Fault(
      say.onlyScripts`Only TypeScript and JavaScript are bundled. Submit ${shown(source)} as it is.`,
    );
  const profile = profileOf(problem.settings);
  const script = await solutionScript(entry, profile);
  const whole = "code" in script ? fromBundle(script, problem.workspace.root) : fromScript(script, entry);
  const { code, toSource } = trimmed(whole, whole.inputs, profile.function !== undefined);
  return { code: `${code}${BUNDLE_MARK}\n`, toSource, inputs: whole.inputs };
}
