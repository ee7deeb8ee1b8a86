import type { Command } from "commander";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { solutionOptions, problemCommand, nextSteps, type SolutionFlags } from "../call.ts";
import { ID, JSON_FLAG, SOLUTION, wholeNumber } from "../flags.ts";
import { chooseProblem } from "../choose.ts";
import { onFirstInterrupt, errorScreen, outputScreen, printJson } from "../terminal.ts";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { loadCasesFile, type CasesFile } from "../../../problem/cases/cases-file.ts";
import { hasGenerator } from "../../../problem/cases/generators.ts";
import { Fault } from "../../../base/core/fault.ts";
import { shown } from "../../../base/files/paths.ts";
import { openTrial } from "../../../verdict/judge/trial.ts";
import { kindOf } from "../../../problem/kinds/kind-of.ts";
import { findingText } from "../../report/account.ts";
import { stressJson } from "../../report/json.ts";
import {
  failureText,
  failureTitle,
  savedText,
  searchSummary,
  troubleLines,
} from "../../report/search-view.ts";
import { findingsOf, saveFailure } from "../../../verdict/stress/aftermath.ts";
import { stressBudget, untilStopped, withDeadline } from "../../../verdict/stress/budget.ts";
import { generatedOf, type Counterexample } from "../../../verdict/stress/record.ts";
import { search } from "../../../verdict/stress/search.ts";
import type { Problem } from "../../../problem/workspace/problem.ts";
import { hasOracle } from "../../../problem/cases/oracle.ts";
import { TEMPLATES, writeTemplate } from "../../../problem/workspace/templates.ts";
import { say } from "../../../base/core/language.ts";

export interface StressOptions extends SolutionFlags {
  seed?: number;
  runs?: number;
  /** In seconds. */
  time?: number;
  json?: boolean;
  /** Ends the search with what it has found. */
  signal?: AbortSignal;
}

/** What looking for findings may add to `--time`. */
const FINDINGS_MS = 2000;

/** Writes the template if the problem needs a brute force and has none, and says how to go on. */
async function bruteAdvice(problem: Problem): Promise<string | undefined> {
  if (hasOracle(problem) || !(await kindOf(problem)).needsAnswer) return undefined;
  const isNew = writeTemplate(problem, "brute") !== undefined;
  return say.writeBrute`To check answers too, write a brute force in ${shown(join(problem.folder, "brute.ts"))}${isNew ? say.justCreated`, just created` : ""}.`;
}

async function noGenerator(
  problem: Problem,
  cases: CasesFile | undefined,
  options: StressOptions,
): Promise<Fault> {
  if (cases)
    return new Fault(
      say.needsInput`stress needs a function called input in ${shown(cases.program.source)}. Start from this template:\n\n${TEMPLATES.cases}`,
    );
  const isNew = writeTemplate(problem, "cases") !== undefined;
  const lines = [
    say.needsGenerator`stress needs a generator. Draft one from the samples, and give the statement's ranges when asked:`,
    `  ${problemCommand("cases", problem, [], options)}`,
    say.fitTemplate`Or fit the template in ${shown(join(problem.folder, "cases.ts"))}${isNew ? say.justCreated`, just created,` : ""} to the input.`,
  ];
  return new Fault([...lines, (await bruteAdvice(problem)) ?? []].flat().join("\n"));
}

/** Throws a Fault if the problem has no generator, after writing the templates that it lacks. */
export async function stressOnScreen(problem: Problem, options: StressOptions): Promise<ExitCode> {
  const { json, signal, runs, time, seed = randomInt(1_000_000) } = options;
  const cases = await loadCasesFile(problem);
  if (!hasGenerator(problem, cases)) throw await noGenerator(problem, cases, options);
  const screen = json ? errorScreen() : outputScreen();
  const print = (text: string): void => (json ? undefined : screen.print(text));
  const onProgress = (text: string): void => screen.status(text);
  const stopped = new Fault(say.stoppedAtOnce`Stopped before any input was tried.`);
  const trial = await untilStopped(signal, openTrial(problem, options));
  if (!trial) throw stopped;
  print(say.stressing`Stress-testing ${shown(trial.program.source)} with seed ${seed}`);

  const budget = stressBudget(seed, runs, time && time * 1000);
  const onHit = (hit: Counterexample): void => print(failureTitle(hit));
  const onGenerate = (name: string): void => onProgress(say.generating`generating ${name} (only once)`);
  const searching = search(problem, { ...options, budget, onProgress, onGenerate, onHit });
  const result = await untilStopped(signal, searching).finally(() => onProgress(""));
  if (!result) throw stopped;
  const { record, failure } = result;
  const vital = failure ? undefined : record.broken.find(({ isVital }) => isVital);
  if (vital) throw new Fault(vital.account);
  if (!failure && generatedOf(record).inputs + record.draws.count === 0 && record.stoppedEarly) throw stopped;

  const saved = failure && (await saveFailure({ ...trial, signal: undefined }, failure, true));
  if (failure && !failure.recipe) onHit(failure);
  if (failure) print(failureText(failure));
  for (const line of troubleLines(record)) screen.print(line);
  if (!failure) screen.print(searchSummary(record));
  const advice = failure ? undefined : await bruteAdvice(problem);
  if (advice) screen.print(advice);

  onProgress(say.checkingCode`checking the code`);
  const findings = await withDeadline(signal, time && FINDINGS_MS, (bound) =>
    untilStopped(bound, findingsOf({ ...trial, signal: bound }, result, saved)),
  ).then((found) => found ?? []);
  onProgress("");
  for (const finding of findings) print(findingText(finding));
  if (saved) print(savedText(saved, nextSteps(problem, saved.name, options)));
  if (json) printJson(stressJson(seed, result, saved, findings));
  return failure ? 1 : 0;
}

export function declare(command: Command): void {
  command
    .description("find a failing input and shrink it")
    .argument(...ID)
    .option(...SOLUTION)
    .option(
      "--seed <n>",
      "repeat an earlier search (default: a new seed)",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--runs <n>",
      "how many small inputs to try (default: 1000, or all that fit in --time)",
      wholeNumber(1, 1e9),
    )
    .option("--time <seconds>", "stop searching and shrinking after this long", wholeNumber(1, 1e6))
    .option(...JSON_FLAG);
}

export function main(id: string | undefined, flags: StressOptions): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const interruption = new AbortController();
  onFirstInterrupt(() => interruption.abort());
  return stressOnScreen(problem, { ...flags, ...solutionOptions(flags), signal: interruption.signal });
}
