import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { Command } from "commander";
import { loadCasesFile, type CasesFile } from "../../cases/cases-file.ts";
import { Fault } from "../../core/fault.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { createFile } from "../../files/disk.ts";
import { shown } from "../../files/paths.ts";
import { openTrial } from "../../judge/trial.ts";
import { counterexampleText, searchSummary } from "../../report/stress-view.ts";
import { labelled } from "../../report/style.ts";
import type { Counterexample } from "../../stress/duel.ts";
import { search } from "../../stress/search.ts";
import { CASES_TEMPLATE } from "../../stress/template.ts";
import { FixtureStore } from "../../workspace/fixture-store.ts";
import { type Problem } from "../../workspace/problem.ts";
import { commandLine, chooseProblem, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, JSON_FLAG, SOLUTION, wholeNumber } from "../flags.ts";
import { onFirstInterrupt } from "../interrupt.ts";
import { confirm } from "../prompt.ts";
import { errorScreen, isInteractive, outputScreen, printJson } from "../terminal.ts";

interface Flags extends SolutionFlags {
  seed?: number;
  runs?: number;
  time?: number;
  json?: boolean;
}

const DEFAULT_RUNS = 1000;

/** Returns nothing if it has just written the template, which the user must edit first. */
async function requireGenerator(problem: Problem, mayAsk: boolean): Promise<CasesFile | undefined> {
  const cases = await loadCasesFile(problem);
  if (cases?.exported.random) return cases;
  const path = cases?.program.source ?? join(problem.folder, "cases.ts");
  if (
    !cases &&
    mayAsk &&
    (await confirm(`stress needs a generator. Create ${shown(path)} from the template?`))
  ) {
    createFile(path, CASES_TEMPLATE);
    outputScreen().print(
      `Created ${shown(path)}. Fit it to the problem's input, then run stress again.
It also needs a brute.ts there: a program like solution.ts, slow but obviously right.`,
    );
    return undefined;
  }
  throw new Fault(
    `stress needs a generator called random in ${shown(path)}. Start from this template:\n\n${CASES_TEMPLATE}`,
  );
}

/** Returns the input's path. An input with no answer cannot be a case, so it goes beside the bundles. */
function save(problem: Problem, { input, answer }: Counterexample, seed: number): string {
  if (answer === undefined) {
    const path = join(problem.workspace.root, "dist", `${problem.id}-stress-${seed}.in`);
    for (let copy = 1; ; copy++) {
      const free = copy === 1 ? path : path.replace(/\.in$/, `-${copy}.in`);
      if (createFile(free, input)) return free;
    }
  }
  const store = new FixtureStore(problem);
  return store.addText(store.nextName("stress"), input, answer).inputPath;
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
    .option("--time <seconds>", "stop searching after this long", wholeNumber(1, 1e6))
    .option(...JSON_FLAG);
}

export async function main(id: string, flags: Flags): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const cases = await requireGenerator(problem, isInteractive() && !flags.json);
  if (!cases) return 2;
  const trial = await openTrial(problem, solutionOptions(flags));
  const { seed = randomInt(1_000_000), time, runs = time === undefined ? DEFAULT_RUNS : Infinity } = flags;
  const screen = flags.json ? errorScreen() : outputScreen();
  if (!flags.json) screen.print(`Stress-testing ${shown(trial.program.source)} with seed ${seed}`);

  const interruption = new AbortController();
  onFirstInterrupt(() => interruption.abort());
  const deadline = Date.now() + (time ?? Infinity) * 1000;
  const result = await search(trial, cases, {
    seed,
    runs,
    deadline,
    extremes: true,
    signal: interruption.signal,
    onProgress: (text) => screen.status(text),
  });
  screen.status("");
  if (result.runs === 0) throw new Fault("Stopped before any input was tried.");

  const { failure, notes } = result;
  const fixture = failure && save(problem, failure, seed);
  for (const note of notes) screen.print(labelled("note", note));
  if (flags.json) {
    const found = failure
      ? { input: failure.input, verdict: failure.result.verdict, fixture, minimal: failure.minimal }
      : null;
    printJson({ seed, runs: result.runs, extremes: result.extremes, failure: found });
  } else if (!failure) screen.print(searchSummary(result));
  else {
    screen.print(counterexampleText(screen, result, failure));
    const rerun = commandLine(
      "judge",
      [problem.id, ...(flags.solution ? ["--solution", flags.solution] : [])],
      flags,
    );
    screen.print(
      failure.answer === undefined
        ? `The brute force has no answer for it, so only the input was saved: ${shown(fixture!)}`
        : `Saved as ${shown(fixture!)}. After a fix: ${rerun}`,
    );
  }
  return failure ? 1 : 0;
}
