// Checks a built-in entry against itself: its samples, and that it makes legal inputs and can answer them.
import { basename, dirname } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { counted } from "../../base/core/units.ts";
import { cleanText } from "../../base/files/clean-text.ts";
import { contentText } from "../../base/files/content.ts";
import { nameFor } from "../../base/files/hash.ts";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { openGenerators } from "../../problem/cases/generators.ts";
import { buildOracle, checkOracle, smallStoredCases, withAnswer } from "../../problem/cases/oracle.ts";
import { withInput, type Recipe } from "../../problem/cases/recipe.ts";
import { builtInLayer } from "../../problem/catalog/built-in.ts";
import { stemOf } from "../../problem/workspace/problem.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";
import { scratchWorkspace } from "../../problem/workspace/workspace.ts";
import { addReach, emptyRecord, shortfallOf } from "../../verdict/stress/record.ts";

const SMALL_DRAWS = 300;

export async function entryChecks(file: string): Promise<Record<string, () => Promise<string>>> {
  const choice = { workspace: scratchWorkspace(dirname(file)), id: stemOf(basename(file)) };
  // To its author an entry is not foreign, so its faults are told in full.
  const problem = loadChoice(choice, builtInLayer(file, false));
  const generators = await openGenerators(problem, await loadCasesFile(problem));
  const oracle = (await buildOracle(problem, "large"))!;

  async function checkSamples(): Promise<string> {
    const samples = smallStoredCases(problem);
    for (const { name, input } of samples) {
      const rule = await generators.validator.brokenRule(contentText(input));
      if (rule !== undefined) throw new Fault(`${name} is not legal: ${rule}`);
    }
    await checkOracle(oracle);
    return `${counted(samples.length, "case")} legal and rightly answered`;
  }

  async function checkMade(recipes: Recipe[], mustReachLimits: boolean): Promise<string> {
    const [inputs, answers] = [new Set<string>(), new Set<string>()];
    const record = emptyRecord();
    let slowestMs = 0;
    for (const recipe of recipes) {
      const startedAt = performance.now();
      const made = await recipe.make();
      if (!made) throw new Fault(`${recipe.name} was not made. ${generators.notes().join("\n")}`);
      const input = { text: made.input };
      const answer = { text: await withAnswer(oracle, input, cleanText) };
      slowestMs = Math.max(slowestMs, performance.now() - startedAt);
      const { verdict, message } = await oracle.kind.check({ input, output: answer, answer }, {});
      if (verdict !== "AC")
        throw new Fault(withInput({ message: `check refuses answer: ${message}` }, made.input));
      inputs.add(nameFor(made.input));
      answers.add(nameFor(answer.text));
      addReach(record, made, true);
    }
    if (mustReachLimits && !record.limits)
      throw new Fault(`The limits were not reached: ${shortfallOf(record) ?? "no input aims at them"}.`);
    return `${counted(inputs.size, "legal input")} with ${counted(answers.size, "different answer")}, each made and answered within ${Math.ceil(slowestMs)} ms`;
  }

  const stream = generators.stream("random", 1);
  const small = Array.from({ length: SMALL_DRAWS }, () => stream.next().value!);
  return {
    samples: checkSamples,
    "small inputs": () => checkMade(small, false),
    "extremes and named cases": () => checkMade(generators.extremes(1), true),
  };
}
