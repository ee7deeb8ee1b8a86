// Whether an input is legal, by cases.ts's `validate` and by a validator program such as testlib's.
import { basename } from "node:path";
import { buildFromCatalog, catalogFault, runnable } from "../catalog/programs.ts";
import { asHelper, build, realSource } from "../../running/compile/build.ts";
import { prefixed } from "../../base/core/account.ts";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { folded } from "../../base/core/names.ts";
import { firstLines } from "../../base/core/text.ts";
import { shown } from "../../base/files/paths.ts";
import { execute, type Run } from "../../running/run/execute.ts";
import { os } from "../../running/run/os/index.ts";
import type { Program } from "../../running/run/program.ts";
import { isFromCatalog, programsIn, type Problem } from "../workspace/problem.ts";
import { brokenRule, type CasesFile } from "./cases-file.ts";
import { once } from "./once.ts";
import { withInput } from "./recipe.ts";

/** testlib's way to accept an input, and Kattis's. */
const ACCEPTING_EXITS = [0, 42];
/** Any other error may be a validator's way to refuse an input. These are slips in the program itself. */
const SLIPS =
  /^(Type|Reference|Syntax|Name|Import|ModuleNotFound|Attribute|UnboundLocal|ZeroDivision|Recursion)Error|^java\.lang\.(NullPointer|StackOverflow)/;

function hasCrashed({ failure, record, stderrTail }: Run): boolean {
  if (!failure) return false;
  const isSignal = os.describeCrash(record.exitCode) !== undefined && !/assert/i.test(stderrTail);
  return failure.verdict !== "RE" || isSignal || SLIPS.test(failure.message!);
}

/**
 * The programs in a problem's folder whose names match, or failing those the catalogue's. A module that
 * cases.ts imports is not one, and a generator in cases.ts hides the catalogue's too.
 */
export function helperSources(problem: Problem, cases: CasesFile | undefined, name: RegExp): string[] {
  const matches = (path: string): boolean => name.test(folded(basename(path)));
  const own = programsIn(problem.folder).filter(
    (path) => matches(path) && !cases?.program.inputs.includes(realSource(path)),
  );
  const { catalog } = problem;
  if (own.length > 0 || !catalog) return own;
  const generators = cases?.exported.random ? [] : catalog.generators;
  return runnable(catalog, [...generators, catalog.validator ?? ""].filter(matches));
}

export function buildHelper(problem: Problem, source: string, signal?: AbortSignal): Promise<Program> {
  return once(problem, source, () =>
    isFromCatalog(problem, source)
      ? buildFromCatalog(problem.catalog!, source, signal)
      : asHelper(build({ ...problem.workspace, source, role: "helper", signal })),
  );
}

export class Validator {
  readonly source: string | undefined;
  private readonly problem: Problem;
  private readonly cases: CasesFile | undefined;

  constructor(problem: Problem, cases: CasesFile | undefined) {
    this.problem = problem;
    this.cases = cases;
    this.source = helperSources(problem, cases, /^validator\.\w+$/)[0];
  }

  /** The first rule that `input` breaks, if any. */
  async brokenRule(input: string, signal?: AbortSignal): Promise<string | undefined> {
    return (await this.describedRule(input)) ?? this.programObjection(input, signal);
  }

  /** The same, by cases.ts alone. */
  async describedRule(input: string): Promise<string | undefined> {
    return this.cases && brokenRule(this.cases, input);
  }

  /** Changes whenever the validator program does. */
  async programKey(signal?: AbortSignal): Promise<string | undefined> {
    return this.source && (await buildHelper(this.problem, this.source, signal)).key;
  }

  /** The same, by the validator program alone. Throws a Fault if that crashes. */
  async programObjection(text: string, signal?: AbortSignal): Promise<string | undefined> {
    if (this.source === undefined) return undefined;
    const program = await buildHelper(this.problem, this.source, signal);
    return execute(program, { limits: HELPER_LIMITS, input: { text }, signal }, (run) => {
      const { failure, record, stderrTail } = run;
      if (hasCrashed(run)) {
        const what = `failed with ${failure!.verdict}`;
        const account = isFromCatalog(this.problem, program.source)
          ? { message: catalogFault(program.source, what) }
          : prefixed(`The validator ${shown(program.source)} ${what}: `, { message: "", ...failure });
        throw new Fault(withInput(account, text));
      }
      if (ACCEPTING_EXITS.includes(record.exitCode)) return undefined;
      const reason = program.language === "cpp" && stderrTail.trim().replace(/^FAIL /, "");
      return firstLines(reason || failure!.message!, 1);
    });
  }
}
