// A problem's cases.ts, over its built-in entry: its generators and the rules that a legal input obeys.
import type { Cases } from "../../base/api/index.ts";
import { languageOf } from "../../base/core/languages.ts";
import { safeName } from "../../base/core/names.ts";
import { nameFor } from "../../base/files/hash.ts";
import { shown } from "../../base/files/paths.ts";
import { loadUserModule, type UserModule } from "../../running/compile/user-module.ts";
import { firstBrokenRule } from "../inputs/token-reader.ts";
import { filesCalled, type Problem } from "../workspace/problem.ts";
import { isTemplate } from "../workspace/templates.ts";
import { completed, type CompletedCases } from "./described.ts";

export interface CasesFile extends UserModule<CompletedCases> {
  /** What reports call it. */
  label: string;
  /** The scripts that it is made of, the lower first. */
  artifacts: string[];
}

export const SMALL_INPUT_TIMEOUT_MS = 5000;
const LARGE_INPUT_TIMEOUT_MS = 60_000;

const USAGE =
  "defineCases({ input, large }) or defineCases({ random, validate, large }), where each is optional and large's names are plain file names";

function isCases(exported: unknown): boolean {
  if (typeof exported !== "object" || exported === null) return false;
  const { input, random, validate, large = {}, unread = [], ...unknown } = exported as Cases;
  const functions = [
    ...[input, random, validate].filter((each) => each !== undefined),
    ...Object.values(large),
  ];
  return (
    Object.keys(unknown).length === 0 &&
    Array.isArray(unread) &&
    functions.every((each) => typeof each === "function") &&
    Object.keys(large).every((name) => safeName(name) === name)
  );
}

export async function loadCasesFile(problem: Problem): Promise<CasesFile | undefined> {
  const source = filesCalled(problem.folder, "cases").find((path) => languageOf(path) === "node");
  const { description } = problem.parts;
  const own =
    source === undefined || isTemplate(source)
      ? undefined
      : await loadUserModule<Cases>(source, problem.workspace, USAGE, isCases);
  const layers = [description?.entry, own].filter((layer) => layer !== undefined);
  const top = layers.at(-1);
  if (!top) return undefined;
  return {
    ...top,
    program: description
      ? { ...top.program, key: nameFor(layers.map(({ program }) => program.key)) }
      : top.program,
    exported: completed(...layers.map(({ exported }) => exported)),
    label: own ? shown(source!) : description!.label,
    artifacts: layers.map(({ program }) => program.artifact),
  };
}

function timeoutFor(input: string): number {
  return input.length < 1 << 16 ? SMALL_INPUT_TIMEOUT_MS : LARGE_INPUT_TIMEOUT_MS;
}

/** The first rule of `validate` that `input` breaks, if any. */
export function brokenRuleNow(cases: UserModule<Cases>, input: string): string | undefined {
  const { validate } = cases.exported;
  return validate && cases.guardNow(timeoutFor(input), () => firstBrokenRule(validate, input));
}

export async function brokenRule(cases: CasesFile, input: string): Promise<string | undefined> {
  const { validate } = cases.exported;
  return validate && cases.guard(timeoutFor(input), () => firstBrokenRule(validate, input));
}
