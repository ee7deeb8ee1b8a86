// A problem's cases.ts, over its built-in entry: its generators and the rules that a legal input obeys.
import type { Cases } from "../../base/api/index.ts";
import { languageOf } from "../../base/core/languages.ts";
import { safeName } from "../../base/core/names.ts";
import { nameFor } from "../../base/files/hash.ts";
import { shown, builtScript } from "../../base/files/paths.ts";
import { loadUserModule, QUICK_MS, accountIn, type UserModule } from "../../running/compile/user-module.ts";
import { firstBrokenRule } from "../inputs/token-reader.ts";
import { filesCalled, type Problem } from "../workspace/problem.ts";
import { isTemplate } from "../workspace/templates.ts";
import { completed, fulfil, type CompletedCases, type Generated, type Order } from "./described.ts";
import { join } from "node:path";
import { serialize } from "node:v8";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile } from "../../base/files/disk.ts";
import { recalled } from "../../base/files/store.ts";
import { execute } from "../../running/run/execute.ts";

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

// Runs a generator of cases.ts. An input is made in the harness if that is quick. One that takes seconds and
// gigabytes gets a process: several can run at once, and Ctrl-C ends them. The input is the same either way.

const MOST_GROWTH_IN_HARNESS = 40;
/** The least growth that has not been quick. */
const slowGrowths = new WeakMap<CasesFile, number>();

/** What the worker is to make. It leaves the files `input` and `facts`. */
export type Job = [artifacts: string[], order: Order, checks?: "answer"];

/** The input's file lasts until `use` has returned. */
export function generateFile<T>(
  { program, artifacts }: CasesFile,
  order: Order,
  signal: AbortSignal | undefined,
  use: (path: string, facts: Omit<Generated, "input">) => T,
  checks?: "answer",
): Promise<T> {
  // Unlike JSON, this keeps a growth of Infinity.
  const args = [serialize([artifacts, order, checks] satisfies Job).toString("base64")];
  const worker = { ...program, artifact: builtScript("generate.cjs") };
  return execute(worker, { limits: HELPER_LIMITS, args, signal }, ({ folder, failure, crash }) => {
    if (crash) throw new Fault(accountIn(program, crash.stack));
    const factsPath = join(folder, "facts");
    if (failure || !isFile(factsPath))
      throw new Fault(`${shown(program.source)} did not finish: ${failure?.message ?? "it exited"}.`);
    return use(
      join(folder, "input"),
      JSON.parse(contentText({ path: factsPath })) as Omit<Generated, "input">,
    );
  });
}

async function generateLong(cases: CasesFile, order: Order, signal?: AbortSignal): Promise<Generated> {
  const growth = Number(order.plan.growth);
  const isSlow = growth >= (slowGrowths.get(cases) ?? NaN);
  const making = (): Generated => fulfil(cases.exported, order, "answer");
  const made = isSlow ? undefined : await cases.guard(QUICK_MS, making).catch(() => undefined);
  if (made) return made;
  if (!isSlow) slowGrowths.set(cases, growth);
  const read = (path: string, facts: object): Generated => ({ input: contentText({ path }), ...facts });
  return generateFile(cases, order, signal, read, "answer");
}

/** Up to a growth of `cheapGrowth`, the input is known to be short. A built-in entry's long ones are stored. */
export function generate(
  cases: CasesFile,
  order: Order,
  signal?: AbortSignal,
  cheapGrowth: number = MOST_GROWTH_IN_HARNESS,
): Promise<Generated> {
  const { growth } = order.plan;
  if (growth === "small" || growth <= cheapGrowth)
    return cases.guard(SMALL_INPUT_TIMEOUT_MS, () => fulfil(cases.exported, order, "rules"));
  const make = (): Promise<Generated> => generateLong(cases, order, signal);
  return cases.exported.answerTo
    ? recalled([HARNESS_BUILD, cases.program.key], JSON.stringify(order), make)
    : make();
}
