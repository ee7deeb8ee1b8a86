// The cases of a catalogue's problem that has no sample: a few small generated inputs, answered by the reference.
import type { CasesFile } from "../../problem/cases/cases-file.ts";
import { hasGenerator, openGenerators } from "../../problem/cases/generators.ts";
import type { LargeOptions } from "../../problem/cases/large-cases.ts";
import { once } from "../../base/core/once.ts";
import { buildOracle, disputeOf, withAnswer } from "../../problem/cases/oracle.ts";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { cleanText } from "../../base/files/clean-text.ts";
import type { Content } from "../../base/files/content.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import { lacksSamples } from "../../problem/workspace/fixtures.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { say } from "../../base/core/language.ts";

const STAND_INS = ["generated-1", "generated-2", "generated-3"];
const MOST_DRAWS = 20;

export function standInNames(problem: Problem, cases: CasesFile | undefined): string[] {
  if (!lacksSamples(problem)) return [];
  if (problem.supplied.takesNoInput) return ["no-input"];
  return hasGenerator(problem, cases) ? STAND_INS : [];
}

/** Different small inputs, as far as the generators have them. */
async function standInInputs(
  problem: Problem,
  cases: CasesFile | undefined,
  signal?: AbortSignal,
): Promise<string[]> {
  if (problem.supplied.takesNoInput) return [""];
  const generators = await openGenerators(problem, cases, signal, true);
  const inputs = new Set<string>();
  let draws = 0;
  for (const recipe of generators.stream("random", 1)) {
    const made = await recipe.make(signal);
    if (made) inputs.add(made.input);
    if (inputs.size === STAND_INS.length || ++draws === MOST_DRAWS) break;
  }
  if (inputs.size > 0) return [...inputs];
  throw new Fault("No generator made a legal input. Paste a sample with the verb `add`.");
}

export async function loadStandIn(
  problem: Problem,
  cases: CasesFile | undefined,
  index: number,
  { signal, onGenerate, defersAnswer }: LargeOptions = {},
): Promise<Omit<TestCase, "name">> {
  onGenerate?.(say.standIns`cases from the catalogue`);
  const inputs = await once(problem, "stand-ins", () => standInInputs(problem, cases, signal));
  const input = { text: inputs[index % inputs.length] };
  const oracle = await buildOracle(problem, "large", signal);
  const answer = { text: await withAnswer(oracle!, input, cleanText, HELPER_LIMITS, signal) };
  const findAnswer = async (output?: Content): Promise<Content> => {
    const isWrong =
      output && (await oracle!.kind.check({ input, output, answer }, { signal })).verdict === "WA";
    const dispute = isWrong && (await disputeOf(oracle!, input, answer, signal));
    if (dispute) throw new Fault(dispute);
    return answer;
  };
  return defersAnswer && problem.parts.references.length > 1 ? { input, findAnswer } : { input, answer };
}
