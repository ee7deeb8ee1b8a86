// A problem's folder in the testcase.ac repository, where each file's name gives its part.
import * as v from "valibot";
import { naturalOrder, safeName } from "../../core/names.ts";
import { judgeAt, problemAt } from "../../workspace/problem-url.ts";
import { namesLike, type TestSet } from "../test-set.ts";
import { isRunnable, takeBest, takeJudging } from "./helpers.ts";
import { amount, flag, readYaml, section, text } from "./manifest.ts";
import { emptyPackage, type Package, type Test } from "./package.ts";
import { pairedTests } from "./tests-alone.ts";

const metadataSchema = v.partial(
  section({
    title: text,
    externalLink: text,
    timeLimitMs: amount,
    memoryLimitMb: amount,
    isSpecialJudge: flag,
    outputOnly: flag,
  }),
);

/** Most inputs come with no answer, and those called testcase_* have no telling extension. */
function testsOf(set: TestSet): Test[] {
  const { tests } = pairedTests([...set.sizes.keys()], false);
  const paired = new Set(tests.map(({ input }) => input));
  const bare = namesLike(set, /^testcase[^/.]*(\.txt)?$/).filter((name) => !paired.has(name));
  return [...tests, ...bare.map((input) => ({ name: input.replace(/\.txt$/, ""), input, answers: [] }))];
}

export async function readTestcaseAc(set: TestSet): Promise<Package> {
  const metadata = set.sizes.has("metadata.yaml") ? await readYaml(set, "metadata.yaml", metadataSchema) : {};
  const { title, externalLink: link, timeLimitMs, memoryLimitMb, isSpecialJudge, outputOnly } = metadata;
  const found = emptyPackage("a testcase.ac problem");
  const page = link ? problemAt(link) : undefined;
  found.sharesTestlib = true;
  found.tests = outputOnly ? [{ name: "no-input", answers: [] }] : testsOf(set);
  found.settings = {
    title,
    url: page?.url ?? link,
    judge: link ? (page?.judge ?? judgeAt(link) ?? "other") : undefined,
    timeLimitMs: timeLimitMs || undefined,
    memoryLimitMb: memoryLimitMb || undefined,
  };
  if (!timeLimitMs || !memoryLimitMb)
    found.warnings.push(
      "It does not state both limits. Copy them from the problem's page into problem.json.",
    );

  if (set.sizes.has("checker.cpp")) takeJudging(found, "checker", "checker.cpp", { protocol: "testlib" });
  else if (isSpecialJudge)
    found.warnings.push(
      'It is special-judged but has no checker, so a right answer may get WA. Set "tolerance" or write checker.ts.',
    );
  takeBest(found, "reference", namesLike(set, /^correct[^/]*$/));
  takeBest(found, "validator", namesLike(set, /^validator\.cpp$/));
  for (const source of namesLike(set, /^(generator|singlegen)[^/]*(?<!\.out)$/).toSorted(naturalOrder)) {
    if (isRunnable(safeName(source)))
      found.helpers.push({ role: "generator", source, file: safeName(source) });
    else found.warnings.push(`${source} is in a language that tsjudge cannot run.`);
  }
  const has = (wanted: string): boolean => found.helpers.some(({ file }) => file.startsWith(wanted));
  if (!has("generator") && !outputOnly)
    found.warnings.push("It has no generator for `stress`. The verb `cases` drafts one.");
  else if (!has("reference"))
    found.warnings.push("With no reference, `stress` checks no answers until you write brute.ts.");
  return found;
}
