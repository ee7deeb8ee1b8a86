import { build } from "../compile/build.ts";
import { CompileError } from "../compile/compile-error.ts";
import { loadCasesFile, type CasesFile } from "../cases/cases-file.ts";
import { Fault } from "../core/fault.ts";
import { limitsFor, type AppliedLimits, type Limits } from "../core/limits.ts";
import { unrunCase, type CaseResult, type ProblemResult } from "../core/results.ts";
import { worst, type Verdict } from "../core/verdict.ts";
import { shown } from "../files/paths.ts";
import type { Program } from "../run/program.ts";
import { fixturesOf } from "../workspace/fixtures.ts";
import { filesCalled, refuseInteractive, solutionOf, type Problem } from "../workspace/problem.ts";
import { listCases, type ListedCase } from "./case-list.ts";
import { chooseCheck } from "../check/choose-check.ts";
import { constraintNote, memoryNotes, speedNotes, submissionNotes } from "./notes.ts";
import { scheduler } from "./schedule.ts";
import type { TestCase, Trial } from "./trial.ts";

export interface JudgeEvents {
  /** The files that the solution is built from, whether or not it builds. */
  onInputs?: (paths: string[]) => void;
  onStart?: (program: Program, limits: AppliedLimits, caseNames: string[]) => void;
  onGenerate?: (caseName: string) => void;
  onCase?: (result: CaseResult) => void;
}

export interface JudgeOptions extends JudgeEvents {
  solution?: string;
  /** A solution that is built already. */
  program?: Program;
  /** The Node that runs a JavaScript solution. */
  node?: string;
  /** In place of the problem's own. */
  limits?: Limits;
  only?: (caseName: string) => boolean;
  /** A case to judge ahead of the others. */
  first?: string;
  signal?: AbortSignal;
}

const MOST_CONSTRAINT_NOTES = 5;

export async function buildSolution(problem: Problem, options: JudgeOptions): Promise<Program> {
  refuseInteractive(problem);
  const program =
    options.program ??
    (await build({
      source: options.solution ?? solutionOf(problem),
      cacheFolder: problem.workspace.cacheFolder,
      signal: options.signal,
    }));
  return program.language === "node" ? { ...program, runtime: options.node } : program;
}

export function unjudged(
  id: string,
  verdict: Verdict,
  message: string,
  caseNames: string[] = [],
): ProblemResult {
  return {
    id,
    verdict,
    message,
    cases: caseNames.map((name) => unrunCase(name, verdict, message)),
    notes: [],
  };
}

/** Generating blocks the harness, so it happens between batches, while no solution needs watching. */
function batchesOf(listed: ListedCase[], first: string | undefined): ListedCase[][] {
  const rest = listed.filter(({ name }) => name !== first);
  return [
    listed.filter(({ name }) => name === first),
    rest.filter(({ generated }) => !generated),
    rest.filter(({ generated }) => generated),
  ];
}

async function judgeCases(
  trial: Trial,
  cases: CasesFile | undefined,
  batches: ListedCase[][],
  options: JudgeOptions,
): Promise<{ results: Map<string, CaseResult>; notes: string[] }> {
  const results = new Map<string, CaseResult>();
  const storedInputs = new Map<string, string>();
  function settle(result: CaseResult): void {
    results.set(result.name, result);
    options.onCase?.(result);
  }
  const judgeBatch = scheduler(trial, settle);
  for (const batch of batches) {
    const ready: TestCase[] = [];
    for (const listed of batch) {
      try {
        const { inputPath, answerPath } = await listed.files(options);
        ready.push({ name: listed.name, input: { path: inputPath }, answer: { path: answerPath } });
        if (!listed.generated) storedInputs.set(listed.name, inputPath);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        settle(unrunCase(listed.name, "JE", error.message));
      }
    }
    await judgeBatch(ready);
  }

  const notes: string[] = [];
  for (const [name, inputPath] of storedInputs) {
    const note =
      cases &&
      notes.length < MOST_CONSTRAINT_NOTES &&
      (await constraintNote(cases, results.get(name)!, inputPath));
    if (note) notes.push(note);
  }
  return { results, notes };
}

async function judgeBuilt(problem: Problem, program: Program, options: JudgeOptions): Promise<ProblemResult> {
  const check = await chooseCheck(problem);
  const casesFile = await loadCasesFile(problem);
  const listed = listCases(problem, casesFile).filter(({ name }) => options.only?.(name) ?? true);
  if (listed.length === 0) {
    throw new Fault(
      `${problem.id} has no cases. Put x.in and x.out in ${shown(problem.fixturesFolder)}/, or use the verb \`add\` or \`import\`.`,
    );
  }
  const limits = limitsFor(problem.settings, program.language);
  const batches = batchesOf(listed, options.first);
  options.onStart?.(
    program,
    limits,
    batches.flat().map(({ name }) => name),
  );

  const trial = { problem, program, check, limits: options.limits, signal: options.signal };
  const { results, notes } = await judgeCases(trial, casesFile, batches, options);
  const cases = listed.map(({ name }) => results.get(name)!);
  const verdict = worst(cases.map((result) => result.verdict));
  notes.push(...submissionNotes(problem, program));
  notes.push(...speedNotes(cases, limits.cpuMs), ...memoryNotes(cases, limits.memoryMb));
  const passedOver =
    options.solution || options.program ? [] : filesCalled(problem.folder, "solution").slice(1);
  for (const path of passedOver) notes.push(`${shown(path)} was not judged; name it with --solution.`);
  return {
    id: problem.id,
    verdict,
    cases,
    notes,
    limits: { cpuMs: limits.cpuMs, memoryMb: limits.memoryMb },
  };
}

/** A failure of the solution or of the workspace comes back as a verdict; only cancelling throws. */
export async function judgeProblem(problem: Problem, options: JudgeOptions = {}): Promise<ProblemResult> {
  try {
    const program = await buildSolution(problem, options);
    options.onInputs?.(program.inputs);
    return await judgeBuilt(problem, program, options);
  } catch (error) {
    if (error instanceof CompileError) options.onInputs?.(error.inputs);
    else if (!(error instanceof Fault)) throw error;
    const names = fixturesOf(problem).map(({ name }) => name);
    return unjudged(problem.id, error instanceof CompileError ? "CE" : "JE", error.message, names);
  }
}
