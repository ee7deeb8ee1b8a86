// Runs a generator of cases.ts. A small input is made in the harness, where that costs microseconds. A large
// one takes seconds and gigabytes, so it gets a process: several can run at once, and Ctrl-C ends them.
import { join } from "node:path";
import type { InputGenerator } from "../api/index.ts";
import { accountIn } from "../compile/user-module.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS } from "../core/limits.ts";
import { contentText } from "../files/content.ts";
import { isFile } from "../files/disk.ts";
import { builtScript } from "../files/package-files.ts";
import { shown } from "../files/paths.ts";
import { execute } from "../run/execute.ts";
import { SMALL_INPUT_TIMEOUT_MS, brokenRule, type CasesFile } from "./cases-file.ts";
import { generateInput, type Plan } from "./random.ts";

/** All that decides an input of a cases.ts. */
export interface Order {
  /** The name of a large case, if it is that generator's and not `random`'s. */
  large?: string;
  plan: Plan;
  validates?: boolean;
}

const MOST_GROWTH_IN_HARNESS = 40;
const [INPUT_FILE, RULE_FILE] = ["input", "rule"];

export function largeOrder(name: string): Order {
  return { large: name, plan: { seed: name, style: "uniform", growth: Infinity } };
}

export function generatorOf({ exported }: CasesFile, { large }: Order): InputGenerator {
  return large === undefined ? exported.random! : exported.large![large];
}

/** The input's file lasts until `use` has returned. */
export function generateFile<T>(
  { program }: CasesFile,
  order: Order,
  signal: AbortSignal | undefined,
  use: (path: string, rule: string | undefined) => T,
): Promise<T> {
  const args = [program.artifact, JSON.stringify(order), String(order.plan.growth), INPUT_FILE, RULE_FILE];
  const worker = { ...program, artifact: builtScript("generate.cjs") };
  return execute(worker, { limits: HELPER_LIMITS, args, signal }, ({ folder, failure, crash }) => {
    if (crash) throw new Fault(accountIn(program, crash.stack));
    const rulePath = join(folder, RULE_FILE);
    if (failure || !isFile(rulePath))
      throw new Fault(`${shown(program.source)} did not finish: ${failure?.message ?? "it exited"}.`);
    return use(join(folder, INPUT_FILE), contentText({ path: rulePath }) || undefined);
  });
}

/** The input, and the first rule of `validate` that it breaks. */
export async function generate(
  cases: CasesFile,
  order: Order,
  signal?: AbortSignal,
): Promise<{ input: string; rule?: string }> {
  const { plan } = order;
  if (plan.growth !== "small" && plan.growth > MOST_GROWTH_IN_HARNESS) {
    return generateFile(cases, { ...order, validates: true }, signal, (path, rule) => {
      return { input: contentText({ path }), rule };
    });
  }
  const input = await cases.guard(SMALL_INPUT_TIMEOUT_MS, () =>
    generateInput(generatorOf(cases, order), plan),
  );
  return { input, rule: await brokenRule(cases, input) };
}
