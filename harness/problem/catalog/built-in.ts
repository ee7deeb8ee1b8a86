// The layer that ships with tsjudge: a file for each problem, catalog/<judge>/<number>.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../base/api/problem.ts";
import { say } from "../../base/core/language.ts";
import { folded } from "../../base/core/names.ts";
import { createFile, isFile, namesIn, replaceFile } from "../../base/files/disk.ts";
import { nameFor, fingerprintOf } from "../../base/files/hash.ts";
import { homePath, packageFile } from "../../base/files/paths.ts";
import { evaluateModule } from "../../running/compile/user-module.ts";
import { isEntry, isFunctionEntry, sampleTexts } from "./entry.ts";
import { NO_LAYER, type Layer, type Part } from "./layer.ts";
import { Fault, messageOf, unlessThrown } from "../../base/core/fault.ts";
import type { Program } from "../../running/run/program.ts";

// A built-in entry as one script. It is built at once, since a problem is resolved without waiting, and outside the
// workspace, since it holds the reference. The script's last line has the fingerprints of its sources.
const MARK = "//# sources ";

function sealOf(code: string, inputs: string[]): string {
  return JSON.stringify([nameFor(code, ...inputs.map(fingerprintOf)), inputs]);
}

function keptSeal(artifact: string): string | undefined {
  const [code, seal] = readFileSync(artifact, "utf8").split(MARK);
  return seal === sealOf(code, (JSON.parse(seal) as [string, string[]])[1]) ? seal : undefined;
}

function write(source: string, artifact: string): string {
  const { buildSync } = require("esbuild") as typeof import("esbuild");
  const { outputFiles, metafile } = buildSync({
    entryPoints: [source],
    absWorkingDir: packageFile(),
    alias: { tsjudge: packageFile("harness/base/api/index.ts") },
    tsconfigRaw: {},
    platform: "node",
    target: "node20",
    bundle: true,
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const [{ text }] = outputFiles;
  const inputs = Object.keys(metafile.inputs).map((path) => packageFile(path));
  const seal = sealOf(text, inputs);
  replaceFile(artifact, text + MARK + seal);
  return seal;
}

function buildEntry(source: string, folder: string): Program {
  const artifact = join(folder, `${nameFor(source)}.cjs`);
  try {
    const seal = unlessThrown(() => keptSeal(artifact)) ?? write(source, artifact);
    const [key, inputs] = JSON.parse(seal) as [string, string[]];
    return { language: "node", source, artifact, key, inputs, toSource: () => undefined };
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(messageOf(error));
  }
}

const JUDGES = ["boj", "programmers"] as const;
const USAGE = "defineProblem({ title, level, samples, input, answer })";

export interface Listed {
  judge: (typeof JUDGES)[number];
  id: string;
  level: Entry["level"];
  title: string;
}

export function entryFile(judge: string, id: string): string | undefined {
  const path = packageFile("catalog", judge, `${id}.ts`);
  return /^\d+$/.test(id) && isFile(path) ? path : undefined;
}

/** Each entry spells out its title and level on lines of their own, so listing them builds nothing. */
function builtInProblems(): Listed[] {
  return JUDGES.flatMap((judge) =>
    namesIn(packageFile("catalog", judge)).flatMap((name) => {
      const id = /^(\d+)\.ts$/.exec(name)?.[1];
      if (id === undefined) return [];
      const text = readFileSync(packageFile("catalog", judge, name), "utf8");
      const field = <T>(key: string): T =>
        JSON.parse(new RegExp(`^  ${key}: (.+),\r?$`, "m").exec(text)?.[1] ?? '""') as T;
      return { judge, id, level: field<Entry["level"]>("level"), title: field<string>("title") };
    }),
  );
}

function squeezed(text: string): string {
  return text.normalize("NFC").replace(/\s/g, "");
}

/** A title may be typed with any spacing, and without a tag such as [1차]. */
export function problemsTitled(typed: string): Listed[] {
  return builtInProblems().filter(({ title }) =>
    [title, title.replace(/^\[.*?\]/, "")].map(squeezed).includes(squeezed(typed)),
  );
}

/** Those that every word fits, as the judge, the number, the level or a part of the title. */
export function problemsMatching(words: string[]): Listed[] {
  return builtInProblems().filter(({ judge, id, level, title }) =>
    words
      .map((word) => folded(squeezed(word)))
      .every(
        (word) =>
          [judge, id, folded(String(level)), `lv${level}`, `level${level}`].includes(word) ||
          (!/^\d$/.test(word) && folded(squeezed(title)).includes(word)),
      ),
  );
}

/** Samples as files, which all workspaces share. */
export function storedSamples(
  samples: { input: string; answer?: string }[],
  prefix: string,
): Layer["samples"] {
  return samples.map(({ input, answer = "" }, index) => {
    const stem = homePath("samples", nameFor(input, answer));
    createFile(`${stem}.in`, input);
    createFile(`${stem}.out`, answer);
    return { name: `${prefix}-${index + 1}`, inputs: [`${stem}.in`], answers: [`${stem}.out`] };
  });
}

export function builtInLayer(source: string, isForeign = true): Layer {
  const place = { cacheFolder: homePath("builds") };
  const entry = evaluateModule<Entry>(buildEntry(source, join(place.cacheFolder, "entries")), USAGE, isEntry);
  const part = (label: string): Part => ({ source, label, place, isForeign, entry });
  const { title, timeLimitMs, memoryLimitMb, extraTime, tolerance, ...others } = entry.exported;
  const { efficiency = false, bigIntResult, samples = [], examples = [], check } = others;
  const limits = { timeLimitMs, memoryLimitMb, extraTime };
  const callee = isFunctionEntry(entry.exported) && "solution";
  return {
    ...NO_LAYER,
    label: say.builtInCatalog`the built-in catalogue`,
    settings: { title, ...limits, tolerance, efficiency, bigIntResult, function: callee },
    samples: [
      ...storedSamples(samples.map(sampleTexts), "sample"),
      ...storedSamples(examples.map(sampleTexts), "example"),
    ],
    description: part(say.builtInDescription`the built-in description`),
    checker: check && part(say.builtInChecker`the built-in checker`),
    references: [part(say.builtInReference`the built-in reference`)],
  };
}
