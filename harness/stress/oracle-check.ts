import { OracleFailure, withAnswer, type Oracle } from "../cases/oracle.ts";
import { prefixed } from "../core/account.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import { cleanText } from "../files/clean-text.ts";
import { shown } from "../files/paths.ts";
import { listCases } from "../judge/case-list.ts";
import type { Trial } from "../judge/trial.ts";

const MOST_FIXTURES = 8;
const LIMITS = withTime(HELPER_LIMITS, 1000);

/** Before the solution is blamed for a difference, the brute force must itself get the stored cases right. */
export async function checkOracle({ problem, kind }: Trial, oracle: Oracle): Promise<void> {
  const listed = listCases(problem, kind, undefined).filter(({ small }) => small);
  for (const { name, load } of listed.slice(0, MOST_FIXTURES)) {
    const { input, answer } = await load();
    const blame = `The brute force is broken, or the case ${name} is: `;
    const text = await withAnswer(oracle, input, cleanText, LIMITS).catch((error: unknown) => {
      if (!(error instanceof OracleFailure)) throw error;
      // It may be too slow or too greedy for a stored case, and that proves nothing.
      if (error.verdict === "TLE" || error.verdict === "MLE") return undefined;
      throw new Fault(prefixed(blame, error.account));
    });
    const ruling =
      text === undefined ? undefined : await kind.check({ input, output: { text }, answer: answer! }, {});
    if (ruling && ruling.verdict !== "AC")
      throw new Fault(
        `${blame}${shown(oracle.program.source)} gets ${ruling.verdict} on it (${ruling.message}).`,
      );
  }
}
