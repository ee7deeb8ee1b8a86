// A problem's cases.ts: its generators and the rules that a legal input obeys.
import type { Cases } from "../../base/api/index.ts";
import { loadUserModule, type UserModule } from "../../running/compile/user-module.ts";
import { languageOf } from "../../base/core/languages.ts";
import { safeName } from "../../base/core/names.ts";
import { filesCalled, type Problem } from "../workspace/problem.ts";
import { completed, type CompletedCases } from "./described.ts";
import { firstBrokenRule } from "./rules.ts";
import { isTemplate } from "./templates.ts";

export type CasesFile = UserModule<CompletedCases>;

export const SMALL_INPUT_TIMEOUT_MS = 5000;
const LARGE_INPUT_TIMEOUT_MS = 60_000;

const USAGE =
  "defineCases({ input, large }) or defineCases({ random, validate, large }), where each is optional and large's names are plain file names";

function isCases(exported: unknown): boolean {
  if (typeof exported !== "object" || exported === null) return false;
  const { input, random, validate, large = {}, ...unknown } = exported as Cases;
  const functions = [
    ...[input, random, validate].filter((each) => each !== undefined),
    ...Object.values(large),
  ];
  return (
    Object.keys(unknown).length === 0 &&
    functions.every((each) => typeof each === "function") &&
    Object.keys(large).every((name) => safeName(name) === name)
  );
}

export async function loadCasesFile(problem: Problem): Promise<CasesFile | undefined> {
  const source = filesCalled(problem.folder, "cases").find((path) => languageOf(path) === "node");
  if (source === undefined || isTemplate(source)) return undefined;
  const module = await loadUserModule<Cases>(source, problem.workspace, USAGE, isCases);
  return { ...module, exported: completed(module.exported) };
}

/** The first rule of `validate` that `input` breaks, if any. */
export function brokenRuleNow(cases: CasesFile, input: string): string | undefined {
  const { validate } = cases.exported;
  const timeoutMs = input.length < 1 << 16 ? SMALL_INPUT_TIMEOUT_MS : LARGE_INPUT_TIMEOUT_MS;
  return validate && cases.guardNow(timeoutMs, () => firstBrokenRule(validate, input));
}

export async function brokenRule(cases: CasesFile, input: string): Promise<string | undefined> {
  return brokenRuleNow(cases, input);
}
