// A package from Codeforces's Polygon, all of which problem.xml describes.
import { posix } from "node:path";
import { MB } from "../../../base/core/units.ts";
import { MOST_ENTRIES } from "../../../problem/workspace/walk.ts";
import type { TestSet } from "../test-set.ts";
import { amount, readXml, section, text } from "./manifest.ts";
import { emptyPackage, takeHelper, type Package } from "./package.ts";
import * as v from "valibot";

const LISTS = /\.(names\.name|judging\.testset|tests\.test|resources\.file|properties\.property)$/;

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

const program = element({ source: element({ path: text }), copy: element({ path: text }) });
const testsetSchema = element({
  name: text,
  "time-limit": amount,
  "memory-limit": amount,
  "test-count": v.pipe(amount, v.maxValue(MOST_ENTRIES, `at most ${MOST_ENTRIES}`)),
  "input-path-pattern": text,
  "answer-path-pattern": text,
  tests: element({ test: v.array(element({ points: text })) }),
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
  }),
  assets: element({ checker: program, interactor: program }),
  properties: element({ property: v.array(element({ name: text, value: text })) }),
});

type Description = v.InferOutput<typeof problemSchema>;
type Testset = v.InferOutput<typeof testsetSchema>;

/** Fills in a pattern such as tests/%02d. */
function pathOf(pattern: string, number: number): string {
  return pattern.replace(/%(\d?\d?)d/, (_, width: string) => String(number).padStart(Number(width), "0"));
}

/** A standard package leaves out the inputs that its generators make, and every answer. */
function takeTests(found: Package, set: TestSet, testset: Testset): void {
  const { "input-path-pattern": inputs = "tests/%02d", "answer-path-pattern": answers = `${inputs}.a` } =
    testset;
  const count = Math.max(testset["test-count"] ?? 0, testset.tests?.test?.length ?? 0);
  for (let number = 1; number <= count || set.sizes.has(pathOf(inputs, number)); number++) {
    const [input, answer] = [pathOf(inputs, number), pathOf(answers, number)];
    if (number > 1 && input === pathOf(inputs, 1)) break;
    const test = { name: posix.basename(input), input, answers: set.sizes.has(answer) ? [answer] : [] };
    if (set.sizes.has(input) && (test.answers.length > 0 || found.settings.interactive))
      found.tests.push(test);
    else found.skipped.push({ name: input, reason: "missing, or its answer is; import the full package" });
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
  const { names, judging, assets = {} } = problem;
  const testsets = judging?.testset ?? [];
  const testset = testsets.find(({ name }) => name === "tests") ?? testsets[0] ?? {};
  const { "time-limit": timeLimitMs, "memory-limit": memoryBytes } = testset;

  const found = emptyPackage("a Polygon package");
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
    const loose = role === "checker" ? ["check.cpp", "files/check.cpp"] : [];
    const source = [declared?.source?.path, declared?.copy?.path, ...loose].find(
      (path) => path && set.sizes.has(path),
    );
    if (source) takeHelper(found, role, source, { protocol: "testlib" });
    else if (declared) found.obstacles.push({ role, reason: `the source of its ${role} is missing` });
  }
  takeTests(found, set, testset);

  if (timeLimitMs === undefined || memoryBytes === undefined)
    found.warnings.push(
      "It does not state both limits. Copy them from the problem's page into problem.json.",
    );
  if (testset.tests?.test?.some(({ points }) => points !== undefined) || testset.groups)
    found.warnings.push("Its scoring is not supported: here AC means that every test passed.");
  for (const { name } of testsets.filter((other) => other !== testset))
    found.warnings.push(`Its test set "${name}" was left out.`);
  return found;
}
