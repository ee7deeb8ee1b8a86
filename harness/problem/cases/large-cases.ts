// Large cases are built once from their seed and kept in the cache: an input under a label that changes with
// cases.ts, and an answer under one that also changes with the program that supplied it.
//
// A pinned answer is known by its hash, so any bytes with that hash are the answer, whoever printed them.
// The reference runs only when an output has another hash.
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { chunksOf, type ByteSource } from "../../base/files/byte-source.ts";
import { cleanBytes } from "../../base/files/clean-text.ts";
import { contentText, withContent, type Content } from "../../base/files/content.ts";
import { withFile } from "../../base/files/disk.ts";
import { nameFor, sha256 } from "../../base/files/hash.ts";
import { shown } from "../../base/files/paths.ts";
import type { TestCase } from "../kinds/kind.ts";
import type { Problem } from "../workspace/problem.ts";
import type { CasesFile } from "./cases-file.ts";
import { generateFile, largeOrder } from "./generate.ts";
import { OracleFailure, buildOracle, withAnswer } from "./oracle.ts";
import { pinsFile, repinAdvice, type Hashes } from "./pins.ts";
import { Shelf, type Shelved } from "./shelf.ts";

export interface LargeOptions {
  signal?: AbortSignal;
  onGenerate?: (name: string) => void;
  /** Leaves a pinned answer that is not cached to the case's `findAnswer`. */
  defersAnswer?: boolean;
}

/** What such a module makes depends on more than its source, so its inputs are made every time. */
const READS_OUTSIDE = /(require|import)\("(node:)?(fs|child_process)\b/;

export function largeNames(cases: CasesFile | undefined): string[] {
  return Object.keys(cases?.exported.large ?? {});
}

export class LargeCase {
  private readonly problem: Problem;
  private readonly cases: CasesFile;
  private readonly name: string;
  private readonly options: LargeOptions;
  private readonly version: string;
  private readonly label: string;

  constructor(problem: Problem, cases: CasesFile, name: string, options: LargeOptions = {}) {
    this.problem = problem;
    this.cases = cases;
    this.name = name;
    this.options = options;
    this.version = nameFor(cases.program.key);
    this.label = `${this.version}-${nameFor(name)}`;
  }

  /** The hashes of what cases.ts and the oracle make now, whatever is pinned. */
  async hashes(): Promise<Hashes> {
    const input = await this.input();
    return { input: input.hash, answer: (await this.oracleAnswer(input))?.hash };
  }

  /** The case, provided that it matches its pinned hashes or has none. */
  async load(pinned: Hashes | undefined): Promise<Omit<TestCase, "name">> {
    const input = await this.input();
    if (pinned && pinned.input !== input.hash) throw this.mismatch("input");
    const hash = pinned?.answer;
    if (hash === undefined) return { input, answer: await this.oracleAnswer(input) };
    const answer = this.shelf("out").find({ hash });
    if (answer) return { input, answer };
    const findAnswer = (output?: Content): Promise<Content> => this.pinnedAnswer(input, hash, output);
    return this.options.defersAnswer ? { input, findAnswer } : { input, answer: await findAnswer() };
  }

  mismatch(side: keyof Hashes): Fault {
    return new Fault(
      `The generated ${side} of ${this.name} does not match its hash in ${shown(pinsFile(this.problem))}. ${repinAdvice(this.problem)}`,
    );
  }

  private shelf(suffix: "in" | "out" | "none"): Shelf {
    return new Shelf(join(this.problem.workspace.cacheFolder, "cases", this.problem.id), suffix);
  }

  private async input(): Promise<Shelved> {
    const inputs = this.shelf("in");
    const mayChange = READS_OUTSIDE.test(contentText({ path: this.cases.program.artifact }));
    const cached = !mayChange && inputs.find({ label: this.label });
    if (cached) return cached;
    this.options.onGenerate?.(this.name);
    inputs.drop((label) => !label.startsWith(this.version) || label === this.label);
    return generateFile(this.cases, largeOrder(this.name), this.options.signal, (path) =>
      withFile(path, (source) => inputs.put(this.label, () => chunksOf(source))),
    );
  }

  /** Nothing if there is no oracle, or only a brute force that cannot finish. */
  private async oracleAnswer(input: Shelved): Promise<Shelved | undefined> {
    const { problem, options } = this;
    const oracle = await buildOracle(problem, "large", options.signal);
    if (!oracle) return undefined;
    const label = `${this.label}-${nameFor(input.hash, oracle.key)}`;
    const [answers, timeOuts] = [this.shelf("out"), this.shelf("none")];
    const cached = answers.find({ label });
    if (cached || timeOuts.find({ label })) return cached;
    options.onGenerate?.(this.name);
    answers.drop((old) => old.startsWith(`${this.label}-`) && old !== label);
    const keep = (answer: ByteSource, name: string): Shelved =>
      answers.put(label, () => cleanBytes(answer, name));
    return withAnswer(oracle, input, keep, HELPER_LIMITS, options.signal).catch((error: unknown) => {
      if (!(error instanceof OracleFailure && error.isOverLimit) || problem.parts.references.length > 0)
        throw error;
      timeOuts.put(label, () => []);
      return undefined;
    });
  }

  private async pinnedAnswer(input: Shelved, hash: string, output?: Content): Promise<Content> {
    const keepIfPinned = (source: ByteSource): Shelved | undefined =>
      sha256(chunksOf(source)) === hash
        ? this.shelf("out").put(this.label, () => chunksOf(source))
        : undefined;
    const answer = (output && withContent(output, keepIfPinned)) ?? (await this.oracleAnswer(input));
    if (answer?.hash === hash) return answer;
    if (answer) throw this.mismatch("answer");
    throw new Fault(
      `${this.name} has a pinned answer, and ${shown(this.problem.folder)} needs a reference.ts or brute.ts that can supply it. ${repinAdvice(this.problem)}`,
    );
  }
}
