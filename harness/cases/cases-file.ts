// A problem's cases.ts: its generators and the rules that a legal input obeys.
import type { Cases, InputGenerator } from "../api/index.ts";
import { loadUserModule, type UserModule } from "../compile/user-module.ts";
import { safeName } from "../core/names.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";
import { generateInput, type Plan } from "./random.ts";
import { ReadFailure, TokenReader } from "../check/token-reader.ts";

export type CasesFile = UserModule<Cases>;

export const SMALL_INPUT_TIMEOUT_MS = 5000;
const LARGE_INPUT_TIMEOUT_MS = 60_000;

const USAGE =
  "defineCases({ random, large, validate }), where each is optional and large's names are plain file names";

function isCases(exported: unknown): boolean {
  if (typeof exported !== "object" || exported === null) return false;
  const { random, validate, large = {}, ...unknown } = exported as Cases;
  const functions = [...[random, validate].filter((each) => each !== undefined), ...Object.values(large)];
  return (
    Object.keys(unknown).length === 0 &&
    functions.every((each) => typeof each === "function") &&
    Object.keys(large).every((name) => safeName(name) === name)
  );
}

export async function loadCasesFile(problem: Problem): Promise<CasesFile | undefined> {
  const source = fileCalled(problem.folder, "cases");
  return source === undefined ? undefined : loadUserModule(source, problem.workspace, USAGE, isCases);
}

export function largePlan(name: string): Plan {
  return { seed: name, style: "uniform", growth: Infinity };
}

export function generate(cases: CasesFile, generator: InputGenerator, plan: Plan): Promise<string> {
  return cases.guard(plan.growth === "small" ? SMALL_INPUT_TIMEOUT_MS : LARGE_INPUT_TIMEOUT_MS, () =>
    generateInput(generator, plan),
  );
}

/** The first rule that `input` breaks, if any. */
export async function brokenRule(cases: CasesFile, input: string): Promise<string | undefined> {
  const { validate } = cases.exported;
  if (!validate) return undefined;
  return cases.guard(input.length < 1 << 16 ? SMALL_INPUT_TIMEOUT_MS : LARGE_INPUT_TIMEOUT_MS, () => {
    const reader = new TokenReader(input);
    try {
      validate(reader);
      reader.requireEnd();
      return undefined;
    } catch (error) {
      if (error instanceof ReadFailure) return error.message;
      throw error;
    }
  });
}
