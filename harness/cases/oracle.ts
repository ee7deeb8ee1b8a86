// The programs that supply answers. The solution is never one of them.
import { asHelper } from "../compile/build.ts";
import { prefixed } from "../core/account.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, type Limits } from "../core/limits.ts";
import type { Ruling } from "../core/ruling.ts";
import type { Verdict } from "../core/verdict.ts";
import type { ByteSource } from "../files/byte-source.ts";
import { withContent, type Content } from "../files/content.ts";
import { shown } from "../files/paths.ts";
import { kindOf } from "../kinds/kind-of.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Program } from "../run/program.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";

export interface Oracle {
  program: Program;
  kind: Kind;
}

export class OracleFailure extends Fault {
  readonly verdict: Verdict;

  constructor({ source }: Program, { verdict, place, calls, message = "" }: Ruling) {
    const who = `${shown(source)}, which supplies the answers, failed with ${verdict}: `;
    super(prefixed(who, { message, place, calls }));
    this.verdict = verdict;
  }
}

/** The brute force is the first choice for small inputs, the reference for large ones. */
export async function buildOracle(problem: Problem, inputs: "small" | "large"): Promise<Oracle | undefined> {
  const [brute, reference] = ["brute", "reference"].map((stem) => fileCalled(problem.folder, stem));
  const source = inputs === "small" ? (brute ?? reference) : (reference ?? brute);
  const kind = await kindOf(problem);
  if (source === undefined || !kind.needsAnswer) return undefined;
  return { kind, program: await asHelper(kind.build({ ...problem.workspace, source })) };
}

/** Runs the oracle, and hands its output to `use` with a name for messages. */
export function withAnswer<T>(
  { program, kind }: Oracle,
  input: Content,
  use: (answer: ByteSource, name: string) => T,
  limits: Limits = HELPER_LIMITS,
  signal?: AbortSignal,
): Promise<T> {
  return kind.run(program, { name: "", input }, { limits, signal }, ({ failure, output }) => {
    if (failure) throw new OracleFailure(program, failure);
    return withContent(output, (answer) => use(answer, `The output of ${shown(program.source)}`));
  });
}
