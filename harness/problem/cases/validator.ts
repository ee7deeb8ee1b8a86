// Whether an input is legal, by cases.ts's `validate` and by a validator program such as testlib's.
import { prefixed, Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { once } from "../../base/core/once.ts";
import { firstLines } from "../../base/core/text.ts";
import { build, realSource } from "../../running/compile/build.ts";
import type { UserModule } from "../../running/compile/user-module.ts";
import { execute, type Run } from "../../running/run/execute.ts";
import { os } from "../../running/run/os/index.ts";
import type { Program } from "../../running/run/program.ts";
import { failureOf, type Part } from "../catalog/layer.ts";
import { buildPart } from "../catalog/programs.ts";
import type { Problem } from "../workspace/problem.ts";
import { brokenRuleNow, brokenRule, type CasesFile } from "./cases-file.ts";
import { completed, type CompletedCases } from "./described.ts";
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

/** The user's own, or failing those a catalogue's. A module that cases.ts imports is no program. */
export function programsAmong(parts: Part[], cases: CasesFile | undefined): Part[] {
  const programs = parts.filter(({ source }) => !cases?.program.inputs.includes(realSource(source)));
  return programs.filter(({ isForeign }) => isForeign === programs[0].isForeign);
}

export function buildHelper(part: Part, signal?: AbortSignal): Promise<Program> {
  return once(part, "build", () => buildPart(part, build, { role: "helper", signal }));
}

export class Validator {
  readonly part: Part | undefined;
  readonly source: string | undefined;
  /** What reports call whichever may object. */
  readonly label: string | undefined;
  private readonly cases: CasesFile | undefined;
  /** The built-in entry, where cases.ts has rules of its own in place of the entry's. */
  private readonly beneath: UserModule<CompletedCases> | undefined;

  constructor({ parts }: Problem, cases: CasesFile | undefined) {
    this.cases = cases;
    this.part = programsAmong(parts.validators, cases).at(0);
    this.source = this.part?.source;
    this.label = (this.part ?? parts.description)?.label;
    const entry = parts.description?.entry;
    if (entry && cases?.exported.input !== entry.exported.input)
      this.beneath = { ...entry, exported: completed(entry.exported) };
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
    return this.part && (await buildHelper(this.part, signal)).key;
  }

  /** The same, by the validator program, or else the entry beneath cases.ts. Throws a Fault if that crashes. */
  async programObjection(text: string, signal?: AbortSignal): Promise<string | undefined> {
    const { part, beneath } = this;
    if (!part) return beneath && brokenRuleNow(beneath, text);
    const program = await buildHelper(part, signal);
    return execute(program, { limits: HELPER_LIMITS, input: { text }, signal }, (run) => {
      const { failure, record, stderrTail } = run;
      if (hasCrashed(run)) {
        const what = `failed with ${failure!.verdict}`;
        const detail = prefixed(`The validator ${part.label} ${what}: `, { message: "", ...failure });
        throw new Fault(withInput(failureOf(part, what, detail), text));
      }
      if (ACCEPTING_EXITS.includes(record.exitCode)) return undefined;
      const reason = program.language === "cpp" && stderrTail.trim().replace(/^FAIL /, "");
      return firstLines(reason || failure!.message!, 1);
    });
  }
}
