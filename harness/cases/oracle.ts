// The programs that supply answers. The solution is never one of them.
import { asHelper, build } from "../compile/build.ts";
import { describeFailure } from "../run/failure.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, type Limits } from "../core/limits.ts";
import { failureOf } from "../core/run-record.ts";
import type { Verdict } from "../core/verdict.ts";
import { type Content } from "../files/content.ts";
import { shown } from "../files/paths.ts";
import { withScratch } from "../files/scratch.ts";
import { runProgram, type Program } from "../run/program.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";

export class OracleFailure extends Fault {
  readonly verdict: Verdict;

  constructor(verdict: Verdict, message: string) {
    super(message);
    this.verdict = verdict;
  }
}

/** The brute force is the first choice for small inputs, the reference for large ones. */
export async function buildOracle(problem: Problem, inputs: "small" | "large"): Promise<Program | undefined> {
  const [brute, reference] = ["brute", "reference"].map((stem) => fileCalled(problem.folder, stem));
  const source = inputs === "small" ? (brute ?? reference) : (reference ?? brute);
  return source === undefined
    ? undefined
    : asHelper(build({ source, cacheFolder: problem.workspace.cacheFolder }));
}

/** Runs the oracle and hands its output to `use` before the file is removed. */
export function withAnswer<T>(
  oracle: Program,
  input: Content,
  use: (answerPath: string) => T,
  limits: Limits = HELPER_LIMITS,
  signal?: AbortSignal,
): Promise<T> {
  return withScratch(async (folder) => {
    const run = await runProgram(oracle, { folder, limits, input, signal, relativeDevStdin: true });
    const verdict = failureOf(run.record, limits);
    if (!verdict) return use(run.outputPath);
    const { message } = await describeFailure(verdict, run, oracle, limits);
    throw new OracleFailure(
      verdict,
      `${shown(oracle.source)}, which supplies the answers, failed with ${verdict}: ${message}`,
    );
  });
}
