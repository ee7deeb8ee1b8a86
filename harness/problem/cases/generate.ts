// Runs a generator of cases.ts. An input is made in the harness if that is quick. One that takes seconds and
// gigabytes gets a process: several can run at once, and Ctrl-C ends them. The input is the same either way.
import { join } from "node:path";
import type { InputGenerator } from "../../base/api/index.ts";
import { QUICK_MS, accountIn } from "../../running/compile/user-module.ts";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile } from "../../base/files/disk.ts";
import { readJson } from "../../base/files/json.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { shown } from "../../base/files/paths.ts";
import { execute } from "../../running/run/execute.ts";
import { SMALL_INPUT_TIMEOUT_MS, type CasesFile } from "./cases-file.ts";
import { makeInput, type Plan } from "./random.ts";
import type { Made } from "./sizes.ts";
import { firstBrokenRule } from "./rules.ts";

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
/** The least growth that has not been quick. */
const slowGrowths = new WeakMap<CasesFile, number>();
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
  const { growth } = order.plan;
  const { validate } = cases.exported;
  function make(): Generated {
    const made = makeInput(generatorOf(cases, order), order.plan);
    return { ...made, rule: validate && firstBrokenRule(validate, made.input) };
  }
  if (growth === "small" || growth <= cheapGrowth) return cases.guard(SMALL_INPUT_TIMEOUT_MS, make);
  const isSlow = growth >= (slowGrowths.get(cases) ?? NaN);
  const made = isSlow ? undefined : await cases.guard(QUICK_MS, make).catch(() => undefined);
  if (made) return made;
  if (!isSlow) slowGrowths.set(cases, growth);
  return generateFile(cases, { ...order, validates: true }, signal, (path, facts) => {
    return { input: contentText({ path }), ...facts };
  });
}
