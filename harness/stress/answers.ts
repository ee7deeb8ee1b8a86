// The answers to generated inputs, as far as the problem's brute force and reference can supply them.
import { OracleFailure, buildOracle, checkOracle, withAnswer, type Oracle } from "../cases/oracle.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import { firstLines } from "../core/text.ts";
import { cleanText } from "../files/clean-text.ts";
import type { Trial } from "../judge/trial.ts";

/** How long each may take over one input. */
export interface Patience {
  bruteMs: number;
  referenceMs: number;
}

const FAR_SHORTER = 20;

export class Answers {
  /** The oracle for small inputs. Without one, every answer is undefined. */
  readonly oracle: Oracle | undefined;
  /** Why `ifAny` first had no answer. */
  gaveUp: OracleFailure | undefined;
  private readonly hopelessLengths = new Map<Oracle, number>();
  private readonly largeOracle: Oracle | undefined;
  private readonly patience: Patience;

  constructor(patience: Patience, oracle?: Oracle, largeOracle?: Oracle) {
    this.patience = patience;
    this.oracle = oracle;
    this.largeOracle = largeOracle;
  }

  /** Throws a Fault if an oracle does not build, or fails a stored case. */
  static async open({ problem, signal }: Trial, patience: Patience): Promise<Answers> {
    const oracles = [
      await buildOracle(problem, "small", signal),
      await buildOracle(problem, "large", signal),
    ];
    if (oracles[0]) await checkOracle(oracles[0], signal);
    return new Answers(patience, ...oracles);
  }

  /** Throws OracleFailure if the oracle fails. */
  async to(input: string, size: "small" | "large", signal?: AbortSignal): Promise<string | undefined> {
    const oracle = size === "small" ? this.oracle : this.largeOracle;
    const ms = oracle?.role === "reference" ? this.patience.referenceMs : this.patience.bruteMs;
    return oracle && withAnswer(oracle, { text: input }, cleanText, withTime(HELPER_LIMITS, ms), signal);
  }

  /** An oracle that cannot answer a small input is broken. */
  required(input: string, signal?: AbortSignal): Promise<string | undefined> {
    return this.to(input, "small", signal).catch((error: unknown) => {
      if (!(error instanceof OracleFailure)) throw error;
      if (error.isOverLimit && this.largeOracle !== this.oracle) return this.to(input, "large", signal);
      const advice = error.isOverLimit
        ? "\nIf it is only slow, make small inputs smaller: random.size(min, max, small)."
        : "";
      throw new Fault({
        ...error.account,
        message: `The ${this.oracle!.role} is broken. ${error.message}\nThe input was:\n${firstLines(input, 10)}${advice}`,
      });
    });
  }

  /** Here an oracle may fail, and is then asked only about far shorter inputs. The other stands in for it. */
  async ifAny(input: string, size: "small" | "large", signal?: AbortSignal): Promise<string | undefined> {
    const oracle = size === "small" ? this.oracle : this.largeOracle;
    if (!oracle) return undefined;
    const isLast = oracle === this.largeOracle;
    const hopelessLength = (): number => this.hopelessLengths.get(oracle) ?? Infinity;
    try {
      if (input.length < hopelessLength()) return await this.to(input, size, signal);
    } catch (error) {
      if (!(error instanceof OracleFailure)) throw error;
      if (isLast || !error.isOverLimit) this.gaveUp ??= error;
      this.hopelessLengths.set(oracle, Math.min(hopelessLength(), input.length / FAR_SHORTER));
    }
    return isLast ? undefined : this.ifAny(input, "large", signal);
  }
}
