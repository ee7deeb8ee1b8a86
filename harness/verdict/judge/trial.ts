import { requirePublicClass } from "../../running/compile/java.ts";
import { Fault } from "../../base/core/fault.ts";
import { limitsFor, type Limits } from "../../base/core/limits.ts";
import { profileOf } from "../../base/core/settings.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import type { Kind } from "../../problem/kinds/kind.ts";
import type { Program } from "../../running/run/program.ts";
import { type Problem } from "../../problem/workspace/problem.ts";
import { solutionOf } from "../../problem/workspace/solution.ts";

/** One built program, and the rules that it is held to. */
export interface Trial {
  problem: Problem;
  kind: Kind;
  program: Program;
  /** In place of the problem's own. */
  limits?: Limits;
  /** Attempts keep all of their input, output and standard error, not only the start. */
  keepsAll?: boolean;
  signal?: AbortSignal;
}

export interface TrialOptions extends Pick<Trial, "limits" | "keepsAll" | "signal"> {
  solution?: string;
  /** A solution that is built already. */
  program?: Program;
  /** The Node that runs a JavaScript solution. */
  node?: string;
  /** The program will only be run, so a problem that cannot be judged will do. */
  runOnly?: boolean;
}

/** Throws CompileError if the solution does not build, and Fault if anything else is amiss. */
export async function openTrial(problem: Problem, options: TrialOptions = {}): Promise<Trial> {
  const { limits, keepsAll, signal, node } = options;
  const kind = await kindOf(problem);
  if (kind.obstacle !== undefined && !options.runOnly) throw new Fault(kind.obstacle);
  const built =
    options.program ??
    (await kind.build({ ...problem.workspace, source: options.solution ?? solutionOf(problem), signal }));
  const { name, javaClass } = profileOf(problem.settings);
  if (built.language === "java" && javaClass === "public" && !options.runOnly)
    requirePublicClass(built, name);
  const program = built.language === "node" ? { ...built, runtime: node } : built;
  return { problem, kind, program, limits, keepsAll, signal };
}

export function limitsOf({ problem, program, limits }: Trial, answerBytes?: number): Limits {
  return limits ?? limitsFor(problem.settings, program.language, answerBytes);
}
