// Large cases are made once from their seed, and stored. generated.json pins the SHA-256 of each one's input and
// answer, so any bytes with that hash are the answer, whoever printed them. The reference runs only on another hash.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { chunksOf, type ByteSource } from "../../base/files/byte-source.ts";
import { cleanBytes } from "../../base/files/clean-text.ts";
import { contentText, copyContent, withContent, type Content } from "../../base/files/content.ts";
import { isFile, writeChunks } from "../../base/files/disk.ts";
import { sha256 } from "../../base/files/hash.ts";
import { readJson } from "../../base/files/json.ts";
import { shown } from "../../base/files/paths.ts";
import { lookUp, stored, type Stored } from "../../base/files/store.ts";
import type { TestCase } from "../kinds/kind.ts";
import type { Problem } from "../workspace/problem.ts";
import { generateFile, type CasesFile } from "./cases-file.ts";
import { largeOrder } from "./described.ts";
import { OracleFailure, buildOracle, withAnswer } from "./oracle.ts";
import * as v from "valibot";

export interface Hashes {
  input: string;
  /** Absent where nothing supplies one. */
  answer?: string;
}

export function pinsFile(problem: Problem): string {
  return join(problem.fixturesFolder, "generated.json");
}

export function repinAdvice(problem: Problem): string {
  return `If the change is meant, run: verify ${problem.id} --update`;
}

export function readPins(problem: Problem): Map<string, Hashes> {
  const file = pinsFile(problem);
  if (!isFile(file)) return new Map();
  const pins = readJson(file);
  if (v.is(v.record(v.string(), v.object({ input: v.string(), answer: v.optional(v.string()) })), pins))
    return new Map(Object.entries(pins));
  throw new Fault(`${shown(file)} is damaged. Restore it from Git, or run: verify ${problem.id} --update`);
}

export interface LargeOptions {
  signal?: AbortSignal;
  onGenerate?: (name: string) => void;
  /** Leaves a pinned answer that is not cached to the case's `findAnswer`. */
  defersAnswer?: boolean;
}

interface Text {
  path: string;
  hash: string;
}

const TEXT = "text";
/** What such a module makes depends on more than its source, so its inputs are made every time. */
const READS_OUTSIDE = /(require|import)\("(node:)?(fs|child_process)\b/;

function textIn({ folder, hashes }: Stored<unknown>): Text {
  return { path: join(folder, TEXT), hash: hashes[TEXT] };
}

export function largeNames(cases: CasesFile | undefined): string[] {
  return Object.keys(cases?.exported.large ?? {});
}

/** Nothing if there is no oracle, or only a brute force that needs more than a helper's limits. */
export async function storedAnswer(
  problem: Problem,
  input: Text,
  signal?: AbortSignal,
  onAsk?: () => void,
): Promise<Text | undefined> {
  const oracle = await buildOracle(problem, "large", signal);
  if (!oracle) return undefined;
  const ask = async (folder: string): Promise<void> => {
    onAsk?.();
    const keep = (answer: ByteSource, name: string): void =>
      writeChunks(join(folder, TEXT), cleanBytes(answer, name));
    await withAnswer(oracle, input, keep, HELPER_LIMITS, signal).catch((error: unknown) => {
      if (!(error instanceof OracleFailure && error.isOverLimit) || oracle.role === "reference") throw error;
    });
  };
  const made = await stored([oracle.key, oracle.role, input.hash], ask, problem.workspace);
  return TEXT in made.hashes ? textIn(made) : undefined;
}

export class LargeCase {
  constructor(
    private readonly problem: Problem,
    private readonly cases: CasesFile,
    private readonly name: string,
    private readonly options: LargeOptions = {},
  ) {}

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
    const known = lookUp(hash, this.problem.workspace);
    if (known) return { input, answer: textIn(known) };
    const findAnswer = (output?: Content): Promise<Content> => this.pinnedAnswer(input, hash, output);
    return this.options.defersAnswer ? { input, findAnswer } : { input, answer: await findAnswer() };
  }

  mismatch(side: keyof Hashes): Fault {
    return new Fault(
      `The generated ${side} of ${this.name} does not match its hash in ${shown(pinsFile(this.problem))}. ${repinAdvice(this.problem)}`,
    );
  }

  private async input(): Promise<Text> {
    const { cases, name, options } = this;
    const make = (folder: string): Promise<void> => {
      options.onGenerate?.(name);
      return generateFile(cases, largeOrder(name), options.signal, (path) =>
        copyFileSync(path, join(folder, TEXT)),
      );
    };
    const isCurrent = (): boolean => !READS_OUTSIDE.test(contentText({ path: cases.program.artifact }));
    return textIn(await stored([cases.program.key, name], make, { ...this.problem.workspace, isCurrent }));
  }

  private oracleAnswer(input: Text): Promise<Text | undefined> {
    return storedAnswer(this.problem, input, this.options.signal, () => this.options.onGenerate?.(this.name));
  }

  private async pinnedAnswer(input: Text, hash: string, output?: Content): Promise<Content> {
    const isPinned = output && withContent(output, (source) => sha256(chunksOf(source))) === hash;
    const answer = isPinned ? { ...output, hash } : await this.oracleAnswer(input);
    if (!answer)
      throw new Fault(
        `${this.name} has a pinned answer, and ${shown(this.problem.folder)} needs a reference.ts or brute.ts that can supply it. ${repinAdvice(this.problem)}`,
      );
    if (answer.hash !== hash) throw this.mismatch("answer");
    const keep = async (folder: string): Promise<void> => void copyContent(answer, join(folder, TEXT));
    return textIn(await stored(hash, keep, this.problem.workspace));
  }
}
