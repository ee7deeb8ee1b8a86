// Checks a problem's own tests, as a problem setter would.
import { join, relative } from "node:path";
import { Fault, asFault, CompileError, UserError, type Account } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS, type ExitCode, type Verdict } from "../../base/core/verdict.ts";
import { slashed, shown } from "../../base/files/paths.ts";
import { loadCasesFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import { hasGenerator } from "../../problem/cases/generators.ts";
import { largeNames } from "../../problem/cases/large-cases.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import { programsIn, type Problem } from "../../problem/workspace/problem.ts";
import { solutionOf } from "../../problem/workspace/solution.ts";
import { listCases, type ListedCase } from "../../verdict/judge/case-list.ts";
import { stressBudget } from "../../verdict/stress/budget.ts";
import { search } from "../../verdict/stress/search.ts";
import { entryChecks } from "./entry.ts";
import { checkHashes, checkInputs, updatePins } from "./inputs.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { readSource } from "../../base/files/clean-text.ts";
import type { CaseResult } from "../../verdict/judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";

/** A program in wrong/ or variants/ says in a comment how it must fail: "verdict: TLE on sorted, reversed". */
interface Declaration {
  verdict: Verdict;
  /** The cases that must each get it. If there are none, the problem as a whole must. */
  cases: string[];
}

function declarationOf(path: string): Declaration | undefined {
  const line = /^\s*(?:\/\/|#)\s*verdict:(.*)$/im.exec(readSource(path).text)?.[1].trim();
  if (line === undefined) return undefined;
  const [, word = "", names = ""] = /^(\w+)(?:\s+on\s+(.+))?$/i.exec(line) ?? [];
  const verdict = VERDICTS.find((each) => each === word.toUpperCase() && each !== "AC" && each !== "JE");
  if (!verdict)
    throw new Fault(
      `${shown(path)}: cannot read "verdict: ${line}". Write it like "verdict: WA" or "verdict: TLE on sorted, reversed".`,
    );
  const cases = names.split(",").map((name) => name.trim());
  return { verdict, cases: cases.filter(Boolean) };
}

/** A program got another verdict than it should. */
export class Disagreement extends UserError {}

function account({ name, verdict, message, place }: CaseResult): Account {
  return { message: `${verdict} on ${name}${message ? `: ${message.split("\n")[0]}` : ""}`, place };
}

async function judged(problem: Problem, options: JudgeOptions): Promise<ProblemResult> {
  const result = await judgeProblem(problem, { ...options, skipsKept: true });
  const faulty = result.cases.find(({ verdict }) => verdict === "JE");
  if (result.verdict === "JE" && result.obstacle) throw new Fault(result.obstacle);
  if (faulty) throw new Fault(account(faulty));
  return result;
}

async function mustPass(problem: Problem, options: JudgeOptions): Promise<string> {
  const { cases, unanswered, obstacle } = await judged(problem, options);
  const failed = cases.find(({ verdict }) => verdict !== "AC");
  if (obstacle ?? failed) throw new Disagreement(obstacle ?? account(failed!));
  const unchecked = unanswered.length > 0 ? `; ran on ${unanswered.length} with no answer` : "";
  return `AC on ${counted(cases.length, "case")}${unchecked}`;
}

/** A brute force or reference has no limits to keep. */
function mustAgree(problem: Problem, solution: string, names: string[]): Promise<string> {
  if (names.length === 0) return Promise.resolve("no case to try it on");
  return mustPass(problem, { solution, limits: HELPER_LIMITS, only: (name) => names.includes(name) });
}

async function mustFail(
  problem: Problem,
  solution: string,
  { verdict, cases }: Declaration,
): Promise<string> {
  const result = await judged(problem, {
    solution,
    only: (name) => cases.length === 0 || cases.includes(name),
  });
  const passed = cases.length > 0 && result.unanswered[0];
  if (passed) throw new Disagreement(`it declares ${verdict} but ran without a failure on ${passed.name}`);
  const other = cases.length > 0 && result.cases.find((each) => each.verdict !== verdict);
  if (other || result.verdict !== verdict)
    throw new Disagreement(
      `it declares ${verdict} but got ${other ? account(other).message : result.verdict}`,
    );
  return `${verdict} on ${cases.length > 0 ? cases.join(", ") : counted(result.cases.filter((each) => each.verdict === verdict).length, "case")}, as declared`;
}

/** A variant must pass the cases of which it declares nothing. `names` are those of all the cases. */
async function mustBeAsDeclared(
  problem: Problem,
  solution: string,
  folder: "variants" | "wrong",
  names: string[],
): Promise<string> {
  const declared = declarationOf(solution);
  if (!declared && folder === "wrong")
    throw new Fault('it must say how it fails, in a comment such as "// verdict: WA"');
  if (!declared) return mustPass(problem, { solution });
  const unknown = declared.cases.find((name) => !names.includes(name));
  if (unknown) throw new Fault(`it declares ${declared.verdict} on ${unknown}, but there is no such case`);
  const failing = await mustFail(problem, solution, declared);
  const rest = names.filter((name) => !declared.cases.includes(name));
  if (folder === "wrong" || declared.cases.length === 0 || rest.length === 0) return failing;
  return `${await mustPass(problem, { solution, only: (name) => rest.includes(name) })}; ${failing}`;
}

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
