import { randomInt } from "node:crypto";
import { join } from "node:path";
import { loadCasesFile, type CasesFile } from "../cases/cases-file.ts";
import { hasGenerator } from "../cases/generators.ts";
import { oracleSource } from "../cases/oracle.ts";
import { TEMPLATES, writeTemplate } from "../cases/templates.ts";
import { Fault } from "../core/fault.ts";
import type { ExitCode } from "../core/verdict.ts";
import { shown } from "../files/paths.ts";
import { openTrial } from "../judge/trial.ts";
import { kindOf } from "../kinds/kind-of.ts";
import { findingText } from "../report/account.ts";
import { IF_ILLEGAL } from "../report/failure.ts";
import { findingJson } from "../report/json.ts";
import { counterexampleText, searchSummary } from "../report/stress-view.ts";
import { labelled } from "../report/style.ts";
import { findingsOf, saveFailure } from "../stress/aftermath.ts";
import { untilStopped } from "../stress/deadline.ts";
import { USUAL_RUNS, search } from "../stress/search.ts";
import type { Problem } from "../workspace/problem.ts";
import { commandLine, type SolutionFlags } from "./call.ts";
import { errorScreen, outputScreen, printJson } from "./terminal.ts";

export interface StressOptions extends SolutionFlags {
  seed?: number;
  runs?: number;
  /** In seconds. */
  time?: number;
  json?: boolean;
  /** Ends the search with what it has found. */
  signal?: AbortSignal;
}

/** Writes the template if the problem needs a brute force and has none, and says how to go on. */
async function bruteAdvice(problem: Problem): Promise<string | undefined> {
  const hasOracle = oracleSource(problem, "brute") ?? oracleSource(problem, "reference");
  if (hasOracle || !(await kindOf(problem)).needsAnswer) return undefined;
  const isNew = writeTemplate(problem, "brute") !== undefined;
  return `To check answers too, write a brute force in ${shown(join(problem.folder, "brute.ts"))}${isNew ? ", just created" : ""}.`;
}

async function noGenerator(
  problem: Problem,
  cases: CasesFile | undefined,
  options: StressOptions,
): Promise<Fault> {
  if (cases)
    return new Fault(
      `stress needs a generator called random in ${shown(cases.program.source)}. Start from this template:\n\n${TEMPLATES.cases}`,
    );
  const isNew = writeTemplate(problem, "cases") !== undefined;
  const lines = [
    "stress needs a generator. Draft one from the samples, and give the statement's ranges when asked:",
    `  ${commandLine("cases", [problem.id], options)}`,
    `Or fit the template in ${shown(join(problem.folder, "cases.ts"))}${isNew ? ", just created," : ""} to the input.`,
  ];
  return new Fault([...lines, (await bruteAdvice(problem)) ?? []].flat().join("\n"));
}

/** Throws a Fault if the problem has no generator, after writing the templates that it lacks. */
export async function stressOnScreen(problem: Problem, options: StressOptions): Promise<ExitCode> {
  const { json, signal, time, seed = randomInt(1_000_000) } = options;
  const cases = await loadCasesFile(problem);
  if (!hasGenerator(problem, cases)) throw await noGenerator(problem, cases, options);
  const trial = await untilStopped(signal, openTrial(problem, options));
  if (!trial) throw new Fault("Stopped before any input was tried.");
  const screen = json ? errorScreen() : outputScreen();
  if (!json) screen.print(`Stress-testing ${shown(trial.program.source)} with seed ${seed}`);

  const timeMs = time && time * 1000;
  const deadline = timeMs && Date.now() + timeMs;
  const runs = options.runs ?? (time === undefined ? USUAL_RUNS : Infinity);
  const onProgress = (text: string): void => screen.status(text);
  const result = await search(trial, cases, { seed, runs, timeMs, onProgress }).finally(() => onProgress(""));
  const { failure } = result;
  const saved = failure && (await saveFailure(trial, cases, failure));
  for (const note of result.notes) screen.print(labelled("note", note));
  if (!json) screen.print(failure ? counterexampleText(screen, result, failure) : searchSummary(result));
  else if (!failure && !result.checked) screen.print("The answers were not checked.");
  const advice = failure ? undefined : await bruteAdvice(problem);
  if (advice) screen.print(advice);

  onProgress("checking the code");
  const findings = await findingsOf(trial, result, deadline && deadline - Date.now());
  onProgress("");
  if (json) {
    printJson({
      seed,
      runs: result.runs,
      extremes: result.extremes,
      answersChecked: result.checked,
      failure: failure
        ? {
            input: failure.input,
            verdict: failure.result.verdict,
            fixture: saved!.path,
            minimal: failure.minimal,
          }
        : null,
      findings: findings.map(findingJson),
    });
    return failure ? 1 : 0;
  }
  for (const finding of findings) screen.print(findingText(finding));
  if (!saved) return 0;
  screen.print(IF_ILLEGAL);
  const solution = options.solution ?? problem.solution;
  const rerun = commandLine(
    "judge",
    [problem.id, ...(solution ? ["--solution", shown(solution)] : [])],
    options,
  );
  screen.print(
    saved.isFixture
      ? `Saved as ${shown(saved.path)}. After a fix: ${rerun}`
      : `Kept with no answer as the case ${saved.name}, in ${shown(saved.path)}. After a fix: ${rerun}`,
  );
  return 1;
}
