// A Kattis (ICPC) problem package, in the legacy format or in 2025-09 and its drafts.
import * as v from "valibot";
import { posix } from "node:path";
import { languageOf } from "../../../base/core/languages.ts";
import { quoted } from "../../../base/core/text.ts";
import { amount, section, text } from "../../../base/files/manifest.ts";
import { namesLike, readYaml, textIn, typed, type TestSet } from "../test-set.ts";
import { readArguments, comparisonOf, words } from "./kattis-flags.ts";
import { emptyPackage, type Package } from "./package.ts";
import { NOT_A_TEST, pairedTests } from "./tests-alone.ts";

const textOrMap = v.union([text, v.record(text, text)], "text, or a set of texts");
const problemSchema = v.partial(
  v.looseObject(
    {
      problem_format_version: text,
      name: textOrMap,
      type: words,
      validation: words,
      validator_flags: words,
      limits: v.partial(
        section({
          time_limit: amount,
          time_resolution: amount,
          memory: amount,
          output: amount,
          code: amount,
        }),
      ),
    },
    "a set of fields",
  ),
);

/** The fields that both formats have besides, none of which bears on a verdict. */
const OTHER_FIELDS =
  /^(uuid|version|author|credits|source(_url)?|license|rights_owner|embargo_until|keywords|languages|constants|grading|scoring|allow_file_writing)$/;

type Description = v.InferOutput<typeof problemSchema>;

export const IGNORED = "the 2025-09 format ignores a file or folder of such a name";
const VALID_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
const OUTPUT_VALIDATOR = /^output_validators?\//;
const HEADER_OR_NOTE = /(\.(h|hh|hpp|md|txt|yaml|pyc)|\/(README|LICENSE))$/i;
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

async function secondsOf(set: TestSet, { limits }: Description): Promise<number | undefined> {
  if (limits?.time_limit !== undefined) return limits.time_limit;
  if (set.sizes.has(".timelimit"))
    return typed(set, ".timelimit", amount, (await textIn(set, ".timelimit")).trim());
  const ini = set.sizes.has("domjudge-problem.ini") ? await textIn(set, "domjudge-problem.ini") : "";
  return Number(/^\s*timelimit\s*=\s*["']?([\d.]+)/m.exec(ini)?.[1]) || undefined;
}

async function takeOutputValidator(
  found: Package,
  set: TestSet,
  kinds: Set<string>,
  args: string[],
): Promise<void> {
  const role = kinds.has("interactive") ? "interactor" : "checker";
  const files = namesLike(set, OUTPUT_VALIDATOR).filter((name) => !HEADER_OR_NOTE.test(name));
  const refuse = (reason: string): void => void found.obstacles.push({ role, reason });
  if (files.length === 0) return refuse("its output validator is missing");
  if (files.length > 1)
    return refuse(`its output validator is more than one source file (${files.slice(0, 3).join(", ")})`);
  const [source] = files;
  // Packages also spell C++ as .C and .c++.
  const file = role + posix.extname(source.replace(/\.(C|c\+\+)$/, ".cpp")).toLowerCase();
  if (!languageOf(file)) return refuse(`its ${role}, ${source}, is in a language that tsjudge cannot run`);
  found.helper = { role, source, call: { file, protocol: "kattis", ...(args.length > 0 ? { args } : {}) } };
  if (kinds.has("score") || (kinds.has("scoring") && /score/i.test(await textIn(set, source))))
    refuse("its output validator gives part scores, and scoring is not supported");
  if (kinds.has("constants")) refuse("its output validator may use the {{constants}} of problem.yaml");
}

function takeComparison(found: Package, flags: string[]): void {
  const { settings, unknown } = comparisonOf(flags);
  Object.assign(found.settings, settings);
  if (unknown.length > 0)
    found.obstacles.push({
      role: "checker",
      reason: `its validator flags are unknown (${unknown.join(" ")})`,
    });
}

export async function readKattis(whole: TestSet): Promise<Package> {
  const description = await readYaml(whole, "problem.yaml", problemSchema);
  const { name, limits, type = [], validation = [], validator_flags: flags = [] } = description;
  const isLegacy = (description.problem_format_version ?? "legacy").startsWith("legacy");
  const isKept = (path: string): boolean => isLegacy || VALID_PATH.test(path);
  const set = { ...whole, sizes: new Map([...whole.sizes].filter(([path]) => isKept(path))) };
  // Kattis derives a missing time limit from the accepted solutions, as a multiple of this.
  const leastSeconds = limits?.time_resolution ?? 1;
  const kinds = new Set([...type, ...validation, ...(description.constants ? ["constants"] : [])]);
  const seconds = await secondsOf(whole, description);
  const { tests, skipped } = pairedTests(namesLike(set, /^data\/(?!.*\.files\/)/), !kinds.has("interactive"));

  const found = emptyPackage("a Kattis package");
  Object.assign(found, { tests, skipped: skipped.filter(({ reason }) => reason !== NOT_A_TEST) });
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

  const args = await readArguments(set, tests);
  const allFlags = [...flags, ...(args.validator.at(0) ?? [])];
  const hasValidator = namesLike(set, OUTPUT_VALIDATOR).length > 0 && !kinds.has("default");
  if (hasValidator || kinds.has("custom") || kinds.has("interactive"))
    await takeOutputValidator(found, set, kinds, allFlags);
  else takeComparison(found, allFlags);

  const reasons = [
    ...[...kinds].flatMap((kind) => UNSUPPORTED_TYPES.get(kind) ?? []),
    ...UNSUPPORTED_FILES.flatMap(([pattern, reason]) => (namesLike(set, pattern).length > 0 ? [reason] : [])),
    ...(args.validator.length > 1 ? ["its validator takes other arguments for some groups of tests"] : []),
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
  return found;
}
