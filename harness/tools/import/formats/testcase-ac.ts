// A problem's folder in the testcase.ac repository, where each file's name gives its part.
import { safeName } from "../../../base/core/names.ts";
import { METADATA_FILE, metadataSchema, partsOf, settingsIn } from "../../../problem/catalog/testcase-ac.ts";
import { judgeAt, problemAt } from "../../../problem/workspace/problem-url.ts";
import { namesLike, type TestSet } from "../test-set.ts";
import { readYaml } from "./manifest.ts";
import { isRunnable, takeBest, takeJudging, emptyPackage, type Package } from "./package.ts";

export async function readTestcaseAc(set: TestSet): Promise<Package> {
  const metadata = set.sizes.has(METADATA_FILE) ? await readYaml(set, METADATA_FILE, metadataSchema) : {};
  const { tests, checker, validator, generators, references } = partsOf(namesLike(set, /^[^/]+$/));
  const { externalLink: link, timeLimitMs, memoryLimitMb, isSpecialJudge, outputOnly } = metadata;
  const found = emptyPackage("a testcase.ac problem");
  const page = link ? problemAt(link) : undefined;
  found.sharesTestlib = true;
  found.tests = outputOnly
    ? [{ name: "no-input", answers: [] }]
    : tests.map(({ name, input, answer }) => ({ name, input, answers: answer ? [answer] : [] }));
  found.settings = {
    ...settingsIn(metadata),
    url: page?.url ?? link,
    judge: link ? (page?.judge ?? judgeAt(link) ?? "other") : undefined,
  };
  if (!timeLimitMs || !memoryLimitMb)
    found.warnings.push(
      "It does not state both limits. Copy them from the problem's page into problem.json.",
    );

  if (checker) takeJudging(found, "checker", checker, { protocol: "testlib" });
  else if (isSpecialJudge)
    found.warnings.push(
      'It is special-judged but has no checker, so a right answer may get WA. Set "tolerance" or write checker.ts.',
    );
  takeBest(found, "reference", references);
  takeBest(found, "validator", validator ? [validator] : []);
  for (const source of generators) {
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
