// Whether an input is legal, by cases.ts's `validate` and by a validator program such as testlib's.
import { basename } from "node:path";
import { asHelper, build, realSource } from "../compile/build.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS } from "../core/limits.ts";
import { folded } from "../core/names.ts";
import { firstLines } from "../core/text.ts";
import { shown } from "../files/paths.ts";
import { execute } from "../run/execute.ts";
import type { Program } from "../run/program.ts";
import { programsIn, type Problem } from "../workspace/problem.ts";
import { brokenRule, type CasesFile } from "./cases-file.ts";
import { once } from "./once.ts";

/** testlib's way to accept an input, and Kattis's. */
const ACCEPTING_EXITS = [0, 42];

/** The programs in a problem's folder whose names match. A module that cases.ts imports is not one. */
export function helperSources(problem: Problem, cases: CasesFile | undefined, name: RegExp): string[] {
  return programsIn(problem.folder).filter(
    (path) => name.test(folded(basename(path))) && !cases?.program.inputs.includes(realSource(path)),
  );
}

export function buildHelper(problem: Problem, source: string, signal?: AbortSignal): Promise<Program> {
  return once(problem, source, () => asHelper(build({ ...problem.workspace, source, signal })));
}

function validatorSource(problem: Problem, cases: CasesFile | undefined): string | undefined {
  return helperSources(problem, cases, /^validator\.\w+$/)[0];
}

export class Validator {
  readonly source: string | undefined;
  private readonly problem: Problem;
  private readonly cases: CasesFile | undefined;

  constructor(problem: Problem, cases: CasesFile | undefined) {
    this.problem = problem;
    this.cases = cases;
    this.source = validatorSource(problem, cases);
  }

  /** The first rule that `input` breaks, if any. */
  async brokenRule(input: string, signal?: AbortSignal): Promise<string | undefined> {
    return (this.cases && (await brokenRule(this.cases, input))) ?? this.programObjection(input, signal);
  }

  /** The same, by the validator program alone. */
  async programObjection(text: string, signal?: AbortSignal): Promise<string | undefined> {
    if (this.source === undefined) return undefined;
    const program = await buildHelper(this.problem, this.source, signal);
    return execute(program, { limits: HELPER_LIMITS, input: { text }, signal }, (run) => {
      const { failure, record, stderrTail } = run;
      if (failure && failure.verdict !== "RE")
        throw new Fault(`${shown(program.source)} failed with ${failure.verdict}: ${failure.message}`);
      if (ACCEPTING_EXITS.includes(record.exitCode)) return undefined;
      const reason = program.language === "cpp" && stderrTail.trim().replace(/^FAIL /, "");
      return firstLines(reason || failure!.message!, 1);
    });
  }
}
