// A package from Codeforces's Polygon, all of which problem.xml describes.
import { posix } from "node:path";
import { safeName } from "../../../base/core/names.ts";
import { MB } from "../../../base/core/units.ts";
import { MOST_ENTRIES } from "../../../problem/workspace/walk.ts";
import type { TestSet } from "../test-set.ts";
import { readXml } from "./manifest.ts";
import { isRunnable, takeBest, takeJudging, emptyPackage, type Package } from "./package.ts";
import * as v from "valibot";
import { amount, section, text } from "../../../base/files/manifest.ts";

const LISTS =
  /\.(names\.name|judging\.testset|tests\.test|validators\.validator|solutions\.solution|executables\.executable|resources\.file|properties\.property)$/;

/** An element with no attribute or child arrives as "". */
function element<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, Partial<v.InferOutput<v.ObjectSchema<Entries, string>>>> {
  const fields = v.partial(section(entries)) as v.GenericSchema;
  return v.pipe(
    v.unknown(),
    v.transform((data) => (data === "" ? {} : data)),
    fields,
  ) as never;
}

const program = element({ tag: text, source: element({ path: text }), copy: element({ path: text }) });
const testsetSchema = element({
  name: text,
  "time-limit": amount,
  "memory-limit": amount,
  "test-count": v.pipe(amount, v.maxValue(MOST_ENTRIES, `at most ${MOST_ENTRIES}`)),
  "input-path-pattern": text,
  "answer-path-pattern": text,
  tests: element({ test: v.array(element({ cmd: text, "from-file": text, points: text })) }),
  groups: v.unknown(),
});
const problemSchema = element({
  names: element({ name: v.array(element({ language: text, value: text })) }),
  judging: element({
    "input-file": text,
    "output-file": text,
    "run-count": amount,
    testset: v.array(testsetSchema),
  }),
  files: element({
    resources: element({ file: v.array(element({ path: text, "for-types": text })) }),
    executables: element({ executable: v.array(program) }),
  }),
  assets: element({
    checker: program,
    interactor: program,
    validators: element({ validator: v.array(program) }),
    solutions: element({ solution: v.array(program) }),
  }),
  properties: element({ property: v.array(element({ name: text, value: text })) }),
});

type Description = v.InferOutput<typeof problemSchema>;
type Testset = v.InferOutput<typeof testsetSchema>;
type Program = v.InferOutput<typeof program>;

function sourcesOf(set: TestSet, programs: Program[] = []): string[] {
  return programs.flatMap(
    ({ source, copy }) => [source?.path, copy?.path].find((path) => path && set.sizes.has(path)) ?? [],
  );
}

/** Fills in a pattern such as tests/%02d. */
function pathOf(pattern: string, number: number): string {
  return pattern.replace(/%(\d?\d?)d/, (_, width: string) => String(number).padStart(Number(width), "0"));
}

/** A standard package leaves out the inputs that its generators make, and every answer. */
function takeTests(found: Package, set: TestSet, testset: Testset, generators: string[]): void {
  const { "input-path-pattern": inputs = "tests/%02d", "answer-path-pattern": answers = `${inputs}.a` } =
    testset;
  const described = testset.tests?.test ?? [];
  const count = Math.max(testset["test-count"] ?? 0, described.length);
  for (let number = 1; number <= count || set.sizes.has(pathOf(inputs, number)); number++) {
    const [input, answer] = [pathOf(inputs, number), pathOf(answers, number)];
    if (number > 1 && input === pathOf(inputs, 1)) break;
    const test = { name: posix.basename(input), answers: set.sizes.has(answer) ? [answer] : [] };
    const { cmd = "", "from-file": fromFile } = described[number - 1] ?? {};
    const [name, ...args] = cmd.trim().split(/\s+/);
    const source = generators.find((path) => posix.parse(path).name === name && isRunnable(path));
    if (set.sizes.has(input)) found.tests.push({ ...test, input });
    else if (source === undefined || fromFile !== undefined)
      found.skipped.push({
        name: input,
        reason: "missing, and cannot be generated; import the full package",
      });
    else {
      const generator = `generators/${safeName(posix.basename(source))}`;
      found.tests.push({ ...test, command: { generator, args } });
      if (!found.helpers.some(({ file }) => file === generator))
        found.helpers.push({ role: "generator", source, file: generator });
    }
  }
}

function obstaclesOf({ judging = {}, files, properties }: Description): string[] {
  const named = [judging["input-file"], judging["output-file"]].filter(
    (file) => file && !/^std(in|out)$/.test(file),
  );
  const isMultiPass =
    (judging["run-count"] ?? 1) > 1 ||
    properties?.property?.some(({ name, value }) => name === "multi-pass" && value === "true");
  const grader = files?.resources?.file?.find((file) => file["for-types"] !== undefined);
  return [
    ...(named.length > 0 ? [`it uses ${named.join(" and ")} in place of standard input and output`] : []),
    ...(isMultiPass ? ["it is multi-pass, running a solution more than once for a test"] : []),
    ...(grader ? [`it compiles a solution together with ${grader.path}`] : []),
  ];
}

export async function readPolygon(set: TestSet): Promise<Package> {
  const { problem } = await readXml(set, "problem.xml", section({ problem: problemSchema }), LISTS);
  const { names, judging, files, assets = {} } = problem;
  const testsets = judging?.testset ?? [];
  const testset = testsets.find(({ name }) => name === "tests") ?? testsets[0] ?? {};
  const { "time-limit": timeLimitMs, "memory-limit": memoryBytes } = testset;

  const found = emptyPackage("a Polygon package");
  found.sharesTestlib = true;
  found.obstacles = obstaclesOf(problem).map((reason) => ({ reason }));
  found.settings = {
    title: (names?.name?.find(({ language }) => language === "english") ?? names?.name?.[0])?.value,
    judge: "codeforces",
    timeLimitMs,
    memoryLimitMb: memoryBytes && memoryBytes / MB,
    interactive: assets.interactor && true,
  };

  for (const role of ["checker", "interactor"] as const) {
    const declared = assets[role];
    const [source] = declared ? sourcesOf(set, [declared]) : [];
    const loose =
      role === "checker" ? ["check.cpp", "files/check.cpp"].find((path) => set.sizes.has(path)) : undefined;
    const chosen = source ?? loose;
    if (chosen) takeJudging(found, role, chosen, { protocol: "testlib" });
    else if (declared) found.obstacles.push({ role, reason: `the source of its ${role} is missing` });
  }
  const solutions = assets.solutions?.solution ?? [];
  const tagged = (wanted: string): string[] =>
    sourcesOf(
      set,
      solutions.filter(({ tag }) => tag === wanted),
    );
  const main = tagged("main");
  takeBest(found, "reference", main.some(isRunnable) ? main : [...main, ...tagged("accepted")]);
  takeBest(found, "validator", sourcesOf(set, assets.validators?.validator));
  takeTests(found, set, testset, sourcesOf(set, files?.executables?.executable));

  const described = testset.tests?.test ?? [];
  if (timeLimitMs === undefined || memoryBytes === undefined)
    found.warnings.push(
      "It does not state both limits. Copy them from the problem's page into problem.json.",
    );
  if (described.some(({ points }) => points !== undefined) || testset.groups)
    found.warnings.push("Its scoring is not supported: here AC means that every test passed.");
  if (described.some(({ cmd }) => cmd))
    found.warnings.push("Its generators take arguments and no seed, so `stress` cannot use them.");
  for (const { name } of testsets.filter((other) => other !== testset))
    found.warnings.push(`Its test set "${name}" was left out.`);
  return found;
}
