// Checks a problem's own tests, as a problem setter would.
import { join, relative } from "node:path";
import type { Account } from "../../base/core/account.ts";
import { Fault, asFault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import type { ExitCode } from "../../base/core/verdict.ts";
import { slashed } from "../../base/files/paths.ts";
import { loadCasesFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import { hasGenerator } from "../../problem/cases/generators.ts";
import { largeNames } from "../../problem/cases/large-cases.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import { programsIn, type Problem } from "../../problem/workspace/problem.ts";
import { solutionOf } from "../../problem/workspace/solution.ts";
import { CompileError } from "../../running/compile/compile-error.ts";
import { listCases, type ListedCase } from "../../verdict/judge/case-list.ts";
import { stressBudget } from "../../verdict/stress/budget.ts";
import { search } from "../../verdict/stress/search.ts";
import { entryChecks } from "./entry.ts";
import { checkHashes, checkInputs, updatePins } from "./inputs.ts";
import { Disagreement, mustAgree, mustBeAsDeclared, mustPass } from "./programs.ts";

type Task = [subject: string, check: () => Promise<string>];

/** One thing that was checked. The status is 1 if a program is at fault and 2 if the tests are. */
export interface VerifyItem {
  subject: string;
  status: ExitCode;
  detail: Account;
}

const RANDOM_RUNS = 200;

async function checkRandom(problem: Problem): Promise<string> {
  // The stored cases have a check of their own.
  const budget = { ...stressBudget(1, RANDOM_RUNS), varied: 0 };
  const { failure, record } = await search(problem, { budget, only: () => false });
  const vital = record.broken.find(({ isVital }) => isVital);
  if (vital) throw new Fault(vital.account);
  if (failure)
    throw new Disagreement(
      `the solution gets ${failure.result.verdict} on:\n${firstLines(failure.input, 8)}`,
    );
  const { inputs, answered } = record.tried.small;
  const tried = counted(inputs, "small input");
  return answered > 0
    ? `the solution is right on ${tried}`
    : `the solution runs on ${tried}; answers unchecked`;
}

function programTasks(problem: Problem, cases: CasesFile | undefined, listed: ListedCase[]): Task[] {
  const tasks: Task[] = [];
  const add = (path: string, check: Task[1]): unknown =>
    tasks.push([slashed(relative(problem.folder, path)), check]);
  const names = (keep: (each: ListedCase) => unknown): string[] =>
    listed.filter(keep).map(({ name }) => name);
  const reference = problem.parts.references.find(({ isForeign }) => !isForeign)?.source;
  const brute = problem.parts.brute?.source;
  // The reference wrote the large cases' answers, so only the stored cases can test it.
  const stored = names(({ generated }) => !generated);
  const small = names((each) => each.small);
  const all = names(() => true);
  add(solutionOf(problem), () => mustPass(problem, {}));
  if (reference) add(reference, () => mustAgree(problem, reference, stored));
  if (brute) add(brute, () => mustAgree(problem, brute, small));
  if (hasGenerator(problem, cases)) tasks.push(["random inputs", () => checkRandom(problem)]);
  for (const folder of ["variants", "wrong"] as const)
    for (const path of programsIn(join(problem.folder, folder)))
      add(path, () => mustBeAsDeclared(problem, path, folder, all));
  return tasks;
}

async function perform([subject, check]: Task): Promise<VerifyItem> {
  try {
    return { subject, status: 0, detail: { message: await check() } };
  } catch (error) {
    if (error instanceof Disagreement || error instanceof CompileError)
      return { subject, status: 1, detail: error.account };
    return { subject, status: 2, detail: asFault(error).account };
  }
}

export async function* verifyEntry(file: string): AsyncGenerator<VerifyItem> {
  for (const task of Object.entries(await entryChecks(file))) yield perform(task);
}

export async function* verify(
  problem: Problem,
  update: boolean,
  onStart: (subject: string) => void,
): AsyncGenerator<VerifyItem> {
  const run = (task: Task): Promise<VerifyItem> => (onStart(task[0]), perform(task));
  const cases = await loadCasesFile(problem);
  if (update) yield run(["update", () => updatePins(problem, cases)]);
  // A kept input lives in one user's cache, and is no part of the problem's tests.
  const listed = listCases(problem, await kindOf(problem), cases).filter(({ keptAt }) => !keptAt);
  const inputs = await run(["inputs", () => checkInputs(problem, listed, cases)]);
  yield inputs;
  // Verdicts on cases that are themselves wrong would say nothing.
  if (inputs.status !== 0) return;
  if (cases && largeNames(cases).length > 0) yield run(["hashes", () => checkHashes(problem, cases)]);
  for (const task of programTasks(problem, cases, listed)) yield run(task);
}
