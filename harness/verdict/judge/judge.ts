// A whole problem: every case, then one verdict.
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { HELPER_MEMORY_MB } from "../../problem/cases/oracle.ts";
import { CompileError, Fault, accountOf, type Account, type Finding } from "../../base/core/fault.ts";
import { limitsFor, type AppliedLimits } from "../../base/core/limits.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { worst, type Verdict } from "../../base/core/verdict.ts";
import { shown } from "../../base/files/paths.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import { laneCount } from "../../running/run/lanes.ts";
import type { Program } from "../../running/run/program.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import { type Problem } from "../../problem/workspace/problem.ts";
import { hasFailed, hasVerdict, unrunCase, type Attempt, type CaseResult } from "./attempt.ts";
import { listCases, type ListedCase } from "./case-list.ts";
import { notesOn } from "./notes.ts";
import { scheduler } from "./schedule.ts";
import { openTrial, type Trial, type TrialOptions } from "./trial.ts";
import { gapText } from "../../problem/catalog/layer.ts";
import { largeNames } from "../../problem/cases/large-cases.ts";
import { say } from "../../base/core/language.ts";
import { solutionsIn } from "../../problem/workspace/solution.ts";

export interface JudgeEvents {
  onStart?: (program: Program, limits: AppliedLimits, caseNames: string[]) => void;
  onGenerate?: (caseName: string) => void;
  onCase?: (attempt: Attempt) => void;
}

export interface JudgeOptions extends TrialOptions, JudgeEvents {
  only?: (caseName: string) => boolean;
  /** A case to judge ahead of the others. */
  first?: string;
  /** Leaves out the inputs that were kept after a failure. */
  skipsKept?: boolean;
  /** Leaves out the large cases of cases.ts, and a search generates nothing. */
  quick?: boolean;
}

export interface ProblemResult {
  id: string;
  verdict: Verdict;
  cases: CaseResult[];
  /** Cases with no answer that ran without a failure. */
  unanswered: Attempt[];
  /** Why no case ran. */
  obstacle?: Account;
  notes: string[];
  findings: Finding[];
  /** These two are there whenever `obstacle` is not. */
  trial?: Trial;
  limits?: { cpuMs: number; memoryMb: number };
}

export function unjudged(
  id: string,
  verdict: Verdict,
  obstacle: Account,
  caseNames: string[] = [],
): ProblemResult {
  const cases = caseNames.map((name) => unrunCase(name, verdict, obstacle));
  return { id, verdict, obstacle, cases, unanswered: [], notes: [], findings: [] };
}

/** Generating takes every core, so it happens between batches, while no solution is being timed. */
function batchesOf(listed: ListedCase[], first: string | undefined): ListedCase[][] {
  const rest = listed.filter(({ name }) => name !== first);
  const isLarge = ({ generated, keptAt }: ListedCase): boolean => generated && keptAt === undefined;
  return [
    listed.filter(({ name }) => name === first),
    rest.filter((each) => !isLarge(each)),
    rest.filter(isLarge),
  ];
}

async function judgeCases(
  trial: Trial,
  batches: ListedCase[][],
  options: JudgeOptions,
): Promise<Map<string, Attempt>> {
  const attempts = new Map<string, Attempt>();
  function settle(attempt: Attempt): void {
    attempts.set(attempt.name, attempt);
    options.onCase?.(attempt);
  }
  const judgeBatch = scheduler(trial, settle);
  for (const batch of batches) {
    const loaded = await mapInParallel(batch, laneCount(HELPER_MEMORY_MB), async (listed) => {
      try {
        return [await listed.load({ ...options, defersAnswer: true })];
      } catch (error) {
        settle(unrunCase(listed.name, "JE", accountOf(error)));
        return [];
      }
    });
    await judgeBatch(loaded.flat());
  }
  return attempts;
}

function noCases({ id, fixturesFolder, supplied: { gap } }: Problem): string {
  const advice = say.noCases`${id} has no cases. Put x.in and x.out in ${shown(fixturesFolder)}/, or use the verb \`add\` or \`import\`.`;
  return gap ? `${advice}\n${gapText(gap)}` : advice;
}

async function judgeAll(problem: Problem, options: JudgeOptions): Promise<ProblemResult> {
  const kind = await kindOf(problem);
  const casesFile = await loadCasesFile(problem);
  const listed = listCases(problem, kind, casesFile).filter(
    ({ name, keptAt }) =>
      !(keptAt ? options.skipsKept : options.quick && largeNames(casesFile).includes(name)) &&
      (options.only?.(name) ?? true),
  );
  // Ahead of the build, which can take seconds.
  if (listed.length === 0) throw new Fault(kind.obstacle ?? noCases(problem));
  const trial = await openTrial(problem, options);
  const { program } = trial;
  const limits = limitsFor(problem.settings, program.language);
  const batches = batchesOf(listed, options.first);
  const order = batches.flat().map(({ name }) => name);
  options.onStart?.(program, limits, order);

  const byName = await judgeCases(trial, batches, options);
  const attempts = listed.map(({ name }) => byName.get(name)!);
  const stored = listed.filter(({ generated }) => !generated).map(({ name }) => byName.get(name)!);
  const notes = await notesOn(trial, attempts, casesFile, stored);
  if (!(options.solution ?? options.program ?? problem.solution))
    for (const path of solutionsIn(problem.folder).slice(1))
      notes.push(say.passedOver`${shown(path)} was not judged; name it with --solution.`);
  const cases = attempts.filter(hasVerdict);
  for (const { name, keptAt } of listed)
    if (keptAt !== undefined && hasFailed(byName.get(name)!))
      notes.push(
        say.keptFailure`${name} is a generated input that failed before. It is kept as ${shown(keptAt)}.`,
      );
  if (cases.length === 0 && !options.only)
    notes.push(
      say.noAnswers`No case has an answer, so there is no verdict. Add a sample with the verb \`add\`.`,
    );
  return {
    id: problem.id,
    verdict: worst(cases.map(({ verdict }) => verdict)),
    cases,
    unanswered: attempts.filter((attempt) => !hasVerdict(attempt)),
    notes,
    findings: [],
    trial,
    limits: { cpuMs: limits.cpuMs, memoryMb: limits.memoryMb },
  };
}

/** A failure of the solution or of the workspace comes back as a verdict; only cancelling throws. */
export async function judgeProblem(problem: Problem, options: JudgeOptions = {}): Promise<ProblemResult> {
  try {
    return await judgeAll(problem, options);
  } catch (error) {
    const names = fixturesOf(problem).map(({ name }) => name);
    return unjudged(problem.id, error instanceof CompileError ? "CE" : "JE", accountOf(error), names);
  }
}
