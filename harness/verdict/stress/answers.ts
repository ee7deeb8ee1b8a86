// The answers to generated inputs, as far as the problem's brute force and reference can supply them.
import {
  OracleFailure,
  buildOracle,
  checkOracle,
  disputeOf,
  withAnswer,
  type Oracle,
} from "../../problem/cases/oracle.ts";
import { isShort, withInput } from "../../problem/cases/recipe.ts";
import { prefixed, Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS, withTime } from "../../base/core/limits.ts";
import { cleanText } from "../../base/files/clean-text.ts";
import { recalled } from "../../base/files/store.ts";
import type { Attempt } from "../judge/attempt.ts";
import type { Trial } from "../judge/trial.ts";
import type { Budget } from "./budget.ts";
import type { SearchRecord } from "./record.ts";
import { say } from "../../base/core/language.ts";

const FAR_SHORTER = 20;
/** An oracle that cannot answer a small input in this time, and has no stand-in, is broken. */
const SMALL_INPUT_MS = 10_000;

export class Answers {
  /** The brute force, then the reference, as far as the problem has them. */
  oracles: Oracle[] = [];
  private readonly hopelessLengths = new Map<Oracle, number>();

  constructor(
    private readonly patience: Budget["patience"],
    private readonly record: SearchRecord,
  ) {}

  /** An oracle that does not build, or fails a stored case, is recorded as broken, and nothing is answered. */
  async open({ problem, signal }: Trial): Promise<void> {
    try {
      const built = [
        await buildOracle(problem, "small", signal),
        await buildOracle(problem, "large", signal),
      ];
      const oracles = [...new Set(built)].filter((oracle) => oracle !== undefined);
      for (const oracle of oracles) await checkOracle(oracle, signal);
      this.oracles = oracles;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.record.broken.push({ account: error.account, isVital: true });
    }
  }

  /** Who would be asked first. One that has failed to finish is asked only about far shorter inputs. */
  oracleFor(input: string, isSmall: boolean): Oracle | undefined {
    const isHopeful = (oracle: Oracle): boolean =>
      input.length < (this.hopelessLengths.get(oracle) ?? Infinity);
    return isSmall
      ? (this.oracles.find(isHopeful) ?? this.oracles.at(-1))
      : this.oracles.slice(-1).find(isHopeful);
  }

  /** Throws OracleFailure if the oracle fails. */
  async from(
    oracle: Oracle,
    input: string,
    signal?: AbortSignal,
    ms = this.patience[oracle.role],
  ): Promise<string> {
    const ask = (): Promise<string> =>
      withAnswer(oracle, { text: input }, cleanText, withTime(HELPER_LIMITS, ms), signal);
    const answer = await (oracle.part.isForeign && oracle.program ? recalled(oracle.key, input, ask) : ask());
    this.credit(oracle);
    return answer;
  }

  credit({ part, role }: Oracle): void {
    const name = part.entry
      ? part.label
      : part.isForeign
        ? say.catalogReference`the catalogue's reference`
        : role === "reference"
          ? say.ownReference`the reference`
          : say.bruteForce`the brute force`;
    if (!this.record.answersFrom.includes(name)) this.record.answersFrom.push(name);
  }

  /** Nothing if no oracle can give one. The record says why. */
  async to(input: string, isSmall: boolean, signal?: AbortSignal): Promise<string | undefined> {
    const oracle = this.oracleFor(input, isSmall);
    if (!oracle) return undefined;
    const isLast = oracle === this.oracles.at(-1);
    try {
      return await this.from(oracle, input, signal, isSmall && isLast ? SMALL_INPUT_MS : undefined);
    } catch (error) {
      if (!(error instanceof OracleFailure)) throw error;
      // A brute force may also run out of stack, or of room in an array.
      const isExcused = isSmall
        ? error.isOverLimit && !isLast
        : error.isOverLimit || oracle.role === "brute force";
      if (isExcused) this.spare(oracle, input, isLast ? error : undefined);
      else this.dismiss(oracle, input, error, isSmall);
      return isLast ? undefined : this.to(input, isSmall, signal);
    }
  }

  /** Whether a wrong answer rests on a reference that another contradicts. The record then says so. */
  async isDisputed(
    { verdict }: Attempt,
    input: string,
    answer?: string,
    signal?: AbortSignal,
  ): Promise<boolean> {
    const oracle = this.oracleFor(input, isShort(input));
    if (verdict !== "WA" || !oracle || answer === undefined) return false;
    const account = await disputeOf(oracle, { text: input }, { text: answer }, signal);
    if (account && !this.record.dispute) this.record.broken.push({ account, isVital: false });
    this.record.dispute ??= account?.message;
    return account !== undefined;
  }

  private spare(oracle: Oracle, input: string, error: OracleFailure | undefined): void {
    const before = this.hopelessLengths.get(oracle);
    this.hopelessLengths.set(oracle, Math.min(before ?? Infinity, input.length / FAR_SHORTER));
    if (!error || before !== undefined) return;
    this.record.skipped.push(
      say.largeUnanswered`The larger inputs were checked for crashes and limits only, because ${error.message.split("\n")[0]}\nA faster reference.ts would check their answers too.`,
    );
  }

  private dismiss(oracle: Oracle, input: string, error: OracleFailure, isVital: boolean): void {
    if (!this.oracles.includes(oracle)) return;
    this.oracles = this.oracles.filter((each) => each !== oracle);
    const account = withInput(
      prefixed(say.oracleBroken`The ${oracle.role} is broken. `, error.account),
      input,
    );
    const hints = error.isOverLimit
      ? [say.makeSmaller`If it is only slow, make small inputs smaller: size(min, max, small).`]
      : [];
    this.record.broken.push({ account: { ...account, hints }, isVital });
  }
}
