// Inputs and answers in any layout that `pairUp` knows, with nothing about how to judge them.
import { pairUp } from "../../../problem/workspace/pairing.ts";
import { namesLike, type TestSet } from "../test-set.ts";
import { emptyPackage, type Package, type Skipped, type Test } from "./package.ts";

export const NOT_A_TEST = "not a test file";

/** Packages keep inputs that are illegal on purpose, and tests of their checkers, beside the real ones. */
const NOT_TESTS =
  /(^|\/)(invalid_\w+|valid_output|submissions|\w+_validators?|files\/tests|(checker|validator)-tests)\//;
const RULE_FILES =
  /(^|\/)((check|interact)\w*\.(c|cc|cpp|py|java|pas)|(problem|config|init)\.(ya?ml|xml|conf))$/i;

export const ARCHIVE = /\.(zip|7z|rar|tar|t?gz|xz)$/i;

/** A Kattis sample's .out beside its .ans is only an example of output. */
function trueAnswers(answers: string[]): string[] {
  const given = answers.filter((name) => /(^|\/)sample\/[^/]+\.ans$/.test(name));
  return given.length > 0 ? given : answers;
}

export function pairedTests(names: string[], needsAnswer = true): { tests: Test[]; skipped: Skipped[] } {
  const { pairs, others } = pairUp(names.filter((name) => !NOT_TESTS.test(name)));
  const tests: Test[] = [];
  const skipped: Skipped[] = [];
  for (const { name, inputs, answers } of pairs) {
    if (inputs.length === 1 && (answers.length > 0 || !needsAnswer)) {
      tests.push({ name, input: inputs[0], answers: trueAnswers(answers) });
      continue;
    }
    const reason =
      inputs.length === 0 ? "no input" : answers.length === 0 ? "no answer" : "several inputs for one case";
    skipped.push(...[...inputs, ...answers].map((file) => ({ name: file, reason })));
  }
  for (const name of [...others, ...names.filter((each) => NOT_TESTS.test(each))])
    skipped.push({ name, reason: ARCHIVE.test(name) ? "an archive; unpack it and import that" : NOT_A_TEST });
  return { tests, skipped };
}

export function readTestsAlone(set: TestSet): Package {
  const rules = namesLike(set, RULE_FILES).slice(0, 3);
  return {
    ...emptyPackage(),
    ...pairedTests([...set.sizes.keys()]),
    warnings:
      rules.length > 0
        ? [`This is no package that tsjudge knows, so the rules in ${rules.join(", ")} were not taken.`]
        : [],
  };
}
