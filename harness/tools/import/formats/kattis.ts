// A Kattis (ICPC) problem package, in the legacy format or in 2025-09 and its drafts.
import * as v from "valibot";
import { quoted } from "../../../base/core/text.ts";
import { namesLike, type TestSet } from "../test-set.ts";
import { readArguments, strictestComparison, words } from "./kattis-flags.ts";
import { readYaml, textIn } from "./manifest.ts";
import {
  isRunnable,
  takeBest,
  takeJudging,
  emptyPackage,
  NOT_A_TEST,
  pairedTests,
  type Package,
} from "./package.ts";
import { amount, conforming, section, text } from "../../../base/files/manifest.ts";

const textOrMap = v.union([text, v.record(text, text)], "text, or a set of texts");
const problemSchema = v.partial(
  v.looseObject(
    {
      problem_format_version: text,
      name: textOrMap,
      type: words,
      validation: words,
      validator_flags: words,
      languages: words,
      limits: v.partial(
        section({
          time_limit: amount,
          time_resolution: amount,
          memory: amount,
          output: amount,
          code: amount,
        }),
      ),
      constants: v.record(text, textOrMap, "a set of fields"),
    },
    "a set of fields",
  ),
);

/** The fields that both formats have besides, none of which bears on a verdict. */
const OTHER_FIELDS =
  /^(uuid|version|author|credits|source(_url)?|license|rights_owner|embargo_until|keywords|grading|scoring|allow_file_writing)$/;

type Description = v.InferOutput<typeof problemSchema>;

export const IGNORED = "the 2025-09 format ignores a file or folder of such a name";
const VALID_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
const DEFAULT_MEMORY_MB = 1024;

const UNSUPPORTED_TYPES = new Map([
  ["multi-pass", "it is multi-pass, running a solution more than once for a test"],
  ["submit-answer", "it takes answer files and no program"],
]);
const UNSUPPORTED_FILES: [RegExp, string][] = [
  [/^include\/(default|javascript|typescript)\//, "it adds the files in include/ to a solution"],
  [/^data\/.*\.files\//, "it gives a solution files to open"],
  [/^static_validator\//, "it inspects a solution's source with a static validator"],
];

/** Replaces each {{name}} and {{name.variant}}. */
function expander({ constants = {} }: Description): (text: string) => string {
  const values = new Map<string, string>(
    Object.entries(constants).flatMap(([name, constant]) =>
      Object.entries(typeof constant === "string" ? { value: constant } : constant).map(
        ([variant, value]) => [`${name}.${variant}`, value] as const,
      ),
    ),
  );
  return (source) =>
    source.replace(
      /\{\{(\w+)(\.\w+)?\}\}/g,
      (all, name: string, variant = ".value") => values.get(name + variant) ?? all,
    );
}

async function secondsOf(set: TestSet, { limits }: Description): Promise<number | undefined> {
  if (limits?.time_limit !== undefined) return limits.time_limit;
  if (set.sizes.has(".timelimit"))
    return conforming(`.timelimit in ${set.label}`, amount, (await textIn(set, ".timelimit")).trim());
  const ini = set.sizes.has("domjudge-problem.ini") ? await textIn(set, "domjudge-problem.ini") : "";
  return Number(/^\s*timelimit\s*=\s*["']?([\d.]+)/m.exec(ini)?.[1]) || undefined;
}

/** The programs in a folder, each a file or a folder of its own, as lists of files other than headers and notes. */
function programsIn(set: TestSet, folder: RegExp): string[][] {
  const programs = new Map<string, string[]>();
  for (const name of namesLike(set, folder)) {
    if (/(\.(h|hh|hpp|md|txt|yaml|pyc)|\/(README|LICENSE))$/i.test(name)) continue;
    const [program] = name.replace(folder, "").split("/");
    programs.set(program, [...(programs.get(program) ?? []), name]);
  }
  return [...programs.values()];
}

function oneFilePrograms(set: TestSet, folder: RegExp): string[] {
  return programsIn(set, folder).flatMap((files) => (files.length === 1 ? files : []));
}

async function takeOutputValidator(
  found: Package,
  set: TestSet,
  kinds: Set<string>,
  [args, ...otherArgs]: string[][],
): Promise<void> {
  const role = kinds.has("interactive") ? "interactor" : "checker";
  const files = programsIn(set, /^output_validators?\//).flat();
  const refuse = (reason: string): void => void found.obstacles.push({ role, reason });
  if (files.length === 0) return refuse("its output validator is missing");
  if (files.length > 1)
    return refuse(`its output validator is more than one source file (${files.slice(0, 3).join(", ")})`);
  takeJudging(found, role, files[0], { protocol: "kattis", ...(args.length > 0 ? { args } : {}) });
  if (otherArgs.length > 0) refuse("its output validator takes other arguments for some groups of tests");
  const mayScore = kinds.has("scoring") && isRunnable(files[0]) && /score/i.test(await textIn(set, files[0]));
  if (kinds.has("score") || mayScore)
    refuse("its output validator gives part scores, and scoring is not supported");
}

function takeComparison(found: Package, lists: string[][]): void {
  const { settings, unknown } = strictestComparison(lists);
  Object.assign(found.settings, settings);
  if (unknown.length > 0)
    found.obstacles.push({
      role: "checker",
      reason: `its validator flags are unknown (${unknown.join(" ")})`,
    });
  const examples = lists.slice(0, 4).map((list) => list.join(" ") || "none");
  if (lists.length > 1)
    found.warnings.push(
      `Its groups of tests differ in validator flags (${examples.join("; ")}). The strictest apply to all, so a right answer may get WA.`,
    );
}

export async function readKattis(whole: TestSet): Promise<Package> {
  const description = await readYaml(whole, "problem.yaml", problemSchema);
  const { name, limits, type = [], validation = [], validator_flags: flags = [], languages } = description;
  const isLegacy = (description.problem_format_version ?? "legacy").startsWith("legacy");
  const isKept = (path: string): boolean => isLegacy || VALID_PATH.test(path);
  const set = { ...whole, sizes: new Map([...whole.sizes].filter(([path]) => isKept(path))) };
  // Kattis derives a missing time limit from the accepted solutions, as a multiple of this.
  const leastSeconds = limits?.time_resolution ?? 1;
  const kinds = new Set([...type, ...validation]);
  const expand = expander(description);
  const seconds = await secondsOf(whole, description);
  const { tests, skipped } = pairedTests(namesLike(set, /^data\/(?!.*\.files\/)/), !kinds.has("interactive"));

  const found = emptyPackage("a Kattis package");
  Object.assign(found, { tests, expand, skipped: skipped.filter(({ reason }) => reason !== NOT_A_TEST) });
  for (const path of namesLike(whole, /^data\/.*\.in$/))
    if (!isKept(path)) found.skipped.push({ name: path, reason: IGNORED });
  found.settings = {
    title: typeof name === "object" ? (name.en ?? Object.values(name)[0]) : name,
    judge: "kattis",
    timeLimitMs: Math.round(1000 * (seconds ?? leastSeconds)),
    memoryLimitMb: limits?.memory ?? DEFAULT_MEMORY_MB,
    outputLimitMb: limits?.output,
    sourceLimitKb: limits?.code,
    interactive: kinds.has("interactive") || undefined,
  };

  const args = await readArguments(set, tests, expand);
  const lists = (args.validator.length > 0 ? args.validator : [[]]).map((list) => [...flags, ...list]);
  const hasValidator = namesLike(set, /^output_validators?\//).length > 0 && !kinds.has("default");
  if (hasValidator || kinds.has("custom") || kinds.has("interactive"))
    await takeOutputValidator(found, set, kinds, lists);
  else takeComparison(found, lists);

  takeBest(found, "reference", oneFilePrograms(set, /^submissions\/accepted\//));
  if (!args.hasInputValidatorArgs)
    takeBest(found, "validator", oneFilePrograms(set, /^input_(format_)?validators\//));
  else
    found.warnings.push(
      "Its input validator was left out, since it takes arguments for each group of tests.",
    );

  const reasons = [
    ...[...kinds].flatMap((kind) => UNSUPPORTED_TYPES.get(kind) ?? []),
    ...UNSUPPORTED_FILES.flatMap(([pattern, reason]) => (namesLike(set, pattern).length > 0 ? [reason] : [])),
    ...(args.hasSolutionArgs ? ["it gives a solution command-line arguments"] : []),
  ];
  found.obstacles.push(...reasons.map((reason) => ({ reason })));
  for (const field of Object.keys(description))
    if (!Object.hasOwn(problemSchema.entries, field) && !OTHER_FIELDS.test(field))
      found.warnings.push(`The field ${quoted(field)} of its problem.yaml is unknown, and was not followed.`);
  if (seconds === undefined)
    found.warnings.push(
      `It states no time limit, so ${leastSeconds} s, the least that Kattis can give it, is assumed. The problem's page has the real one.`,
    );
  if (kinds.has("scoring"))
    found.warnings.push("Its scoring is not supported: here AC means that every test passed.");
  if (languages && !languages.some((language) => /^(all|javascript|typescript)$/.test(language)))
    found.warnings.push(`It takes solutions only in ${languages.join(", ")}.`);
  if (namesLike(set, /^generators\//).length > 0)
    found.warnings.push("Its generators follow no common protocol, so `stress` cannot use them.");
  return found;
}
