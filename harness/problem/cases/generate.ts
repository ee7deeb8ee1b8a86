// Runs a generator of cases.ts. An input is made in the harness if that is quick. One that takes seconds and
// gigabytes gets a process: several can run at once, and Ctrl-C ends them. The input is the same either way.
import { join } from "node:path";
import { serialize } from "node:v8";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile } from "../../base/files/disk.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { shown } from "../../base/files/paths.ts";
import { recalled } from "../../base/files/store.ts";
import { QUICK_MS, accountIn } from "../../running/compile/user-module.ts";
import { execute } from "../../running/run/execute.ts";
import { SMALL_INPUT_TIMEOUT_MS, type CasesFile } from "./cases-file.ts";
import { fulfil, type Generated, type Order } from "./described.ts";

declare const HARNESS_BUILD: string;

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
