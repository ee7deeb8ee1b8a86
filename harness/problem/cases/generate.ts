// Runs a generator of cases.ts. A small input is made in the harness, where that costs microseconds. A large
// one takes seconds and gigabytes, so it gets a process: several can run at once, and Ctrl-C ends them.
import { join } from "node:path";
import type { InputGenerator } from "../../base/api/index.ts";
import { accountIn } from "../../running/compile/user-module.ts";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile } from "../../base/files/disk.ts";
import { readJson } from "../../base/files/json.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { shown } from "../../base/files/paths.ts";
import { execute } from "../../running/run/execute.ts";
import { SMALL_INPUT_TIMEOUT_MS, brokenRule, type CasesFile } from "./cases-file.ts";
import { makeInput, type Plan } from "./random.ts";
import type { Made } from "./recipe.ts";

/** All that decides an input of a cases.ts. */
export interface Order {
  /** The name of a large case, if it is that generator's and not `random`'s. */
  large?: string;
  /** The English name of a built-in entry's case, likewise. */
  named?: string;
  plan: Plan;
  validates?: boolean;
}

export interface Generated extends Made {
  /** The first rule of `validate` that it breaks. */
  rule?: string;
}

const MOST_GROWTH_IN_HARNESS = 40;
const [INPUT_FILE, FACTS_FILE] = ["input", "facts"];

export function largeOrder(name: string): Order {
  return { large: name, plan: { seed: name, style: "uniform", growth: Infinity } };
}

export function generatorOf(
  { exported }: Pick<CasesFile, "exported">,
  { large, named }: Order,
): InputGenerator {
  if (named !== undefined) return exported.named!.find(({ en }) => en === named)!.make;
  return large === undefined ? exported.random! : exported.large![large];
}

/** The input's file lasts until `use` has returned. */
export function generateFile<T>(
  { program, artifacts }: CasesFile,
  order: Order,
  signal: AbortSignal | undefined,
  use: (path: string, facts: Omit<Generated, "input">) => T,
): Promise<T> {
  const args = [JSON.stringify(order), String(order.plan.growth), INPUT_FILE, FACTS_FILE, ...artifacts];
  const worker = { ...program, artifact: builtScript("generate.cjs") };
  return execute(worker, { limits: HELPER_LIMITS, args, signal }, ({ folder, failure, crash }) => {
    if (crash) throw new Fault(accountIn(program, crash.stack));
    const factsPath = join(folder, FACTS_FILE);
    if (failure || !isFile(factsPath))
      throw new Fault(`${shown(program.source)} did not finish: ${failure?.message ?? "it exited"}.`);
    return use(join(folder, INPUT_FILE), readJson(factsPath) as Omit<Generated, "input">);
  });
}

/** Up to a growth of `cheapGrowth`, the input is known to be short. */
export async function generate(
  cases: CasesFile,
  order: Order,
  signal?: AbortSignal,
  cheapGrowth: number = MOST_GROWTH_IN_HARNESS,
): Promise<Generated> {
  const { plan } = order;
  if (plan.growth !== "small" && plan.growth > cheapGrowth) {
    return generateFile(cases, { ...order, validates: true }, signal, (path, facts) => {
      return { input: contentText({ path }), ...facts };
    });
  }
  const made = await cases.guard(SMALL_INPUT_TIMEOUT_MS, () => makeInput(generatorOf(cases, order), plan));
  return { ...made, rule: await brokenRule(cases, made.input) };
}
