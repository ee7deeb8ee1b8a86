// What each format's reader makes of a folder or zip. Reading changes nothing; import.ts does the storing.
import { posix } from "node:path";
import { languageOf } from "../../../base/core/languages.ts";
import { naturalOrder } from "../../../base/core/names.ts";
import type { Settings } from "../../../base/core/settings.ts";
import { speedRank } from "../../../problem/catalog/testcase-ac.ts";
import { pairUp } from "../../../problem/workspace/pairing.ts";
import { namesLike, type TestSet } from "../test-set.ts";

export interface Skipped {
  name: string;
  reason: string;
}

/** File names are those of the set. */
export interface Test {
  name: string;
  /** Absent if the problem has no input, or if `command` makes it. */
  input?: string;
  command?: { generator: string; args: string[] };
  /** With none, the reference supplies the answer. */
  answers: string[];
}

/** A problem has at most one of each, in a file of this name. */
export type Role = "checker" | "interactor" | "reference" | "validator";

export interface Helper {
  role: Role | "generator";
  source: string;
  /** Where it goes, from the problem's folder. */
  file: string;
  /** How a checker or interactor is called. */
  call?: Omit<NonNullable<Settings["checker"]>, "file">;
}

export interface Package {
  /** Such as "a Kattis package"; absent for tests alone. */
  format?: string;
  settings: Settings;
  tests: Test[];
  skipped: Skipped[];
  helpers: Helper[];
  /** Its testlib.h is the usual one, and so can serve the whole workspace. */
  sharesTestlib?: boolean;
  /** Fills in a program's text. */
  expand?: (text: string) => string;
  /** Rules that we cannot follow and that could turn a failure into AC. One with a role lapses if the user has that program. */
  obstacles: { reason: string; role?: Role }[];
  /** Whatever else was not honoured. */
  warnings: string[];
}

export function emptyPackage(format?: string): Package {
  return { format, settings: {}, tests: [], skipped: [], helpers: [], obstacles: [], warnings: [] };
}

/** Packages also spell C++ as .C and .c++. */
function extensionOf(source: string): string {
  return posix
    .extname(source)
    .replace(/^\.(C|c\+\+)$/, ".cpp")
    .toLowerCase();
}

export function isRunnable(source: string): boolean {
  return languageOf(extensionOf(source)) !== undefined;
}

function helperFor(role: Role, source: string, call?: Helper["call"]): Helper {
  return { role, source, file: role + extensionOf(source), call };
}

/** Takes the best of programs that would each do, or says that none can be run. */
export function takeBest(found: Package, role: "reference" | "validator", sources: string[]): void {
  const rank = (source: string): number => speedRank(extensionOf(source));
  const [best] = sources.filter(isRunnable).toSorted((a, b) => rank(a) - rank(b) || naturalOrder(a, b));
  if (best !== undefined) found.helpers.push(helperFor(role, best));
  else if (sources.length > 0)
    found.warnings.push(`There is no ${role}: ${sources[0]} is in a language that tsjudge cannot run.`);
}

/** Takes a checker or interactor, without which the problem cannot be judged. */
export function takeJudging(found: Package, role: Role, source: string, call: Helper["call"]): void {
  const reason = `its ${role}, ${source}, is in a language that tsjudge cannot run`;
  if (isRunnable(source)) found.helpers.push(helperFor(role, source, call));
  else found.obstacles.push({ role, reason });
}

// Inputs and answers in any layout that `pairUp` knows, with nothing about how to judge them.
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
