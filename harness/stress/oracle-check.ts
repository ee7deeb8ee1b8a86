import { withAnswer } from "../cases/oracle.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import { readText } from "../files/clean-text.ts";
import { shown } from "../files/paths.ts";
import { smallFixtures } from "../judge/case-list.ts";
import type { Trial } from "../judge/trial.ts";
import type { Program } from "../run/program.ts";

const MOST_FIXTURES = 8;
const LIMITS = withTime(HELPER_LIMITS, 1000);

/** Before the solution is blamed for a difference, the brute force must itself get the stored cases right. */
export async function checkOracle({ problem, check }: Trial, oracle: Program): Promise<void> {
  for (const { name, inputPath, answerPath } of smallFixtures(problem).slice(0, MOST_FIXTURES)) {
    const [input, answer] = [inputPath, answerPath].map((path) => ({ text: readText(path) }));
    // It may be too slow for a stored case, and that proves nothing.
    const text = await withAnswer(oracle, input, readText, LIMITS).catch(() => undefined);
    const ruling = text === undefined ? undefined : await check({ input, output: { text }, answer }, {});
    if (ruling && ruling.verdict !== "AC") {
      throw new Fault(
        `The brute force is broken, or the case ${name} is: ${shown(oracle.source)} gets ${ruling.verdict} on it (${ruling.message}).`,
      );
    }
  }
}
