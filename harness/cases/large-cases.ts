// Large cases are built once from their seed and kept in the cache, under a name that changes with
// cases.ts and with the program that supplies their answers.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS } from "../core/limits.ts";
import type { ByteSource } from "../files/byte-source.ts";
import { cleanBytes } from "../files/clean-text.ts";
import { isFile, namesIn, replaceFile } from "../files/disk.ts";
import { nameFor, hashOfFile } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import type { CaseFiles } from "../workspace/fixtures.ts";
import type { Problem } from "../workspace/problem.ts";
import { generate, largePlan, type CasesFile } from "./cases-file.ts";
import { buildOracle, withAnswer } from "./oracle.ts";
import { pinsFile, readPins, repinAdvice, type Hashes } from "./pins.ts";

export interface LargeCase extends CaseFiles {
  hashes: Hashes;
}

export interface LargeOptions {
  signal?: AbortSignal;
  onGenerate?: (name: string) => void;
}

export function largeNames(cases: CasesFile | undefined): string[] {
  return Object.keys(cases?.exported.large ?? {});
}

function hashesOf({ inputPath, answerPath }: CaseFiles): Hashes {
  return { input: hashOfFile(inputPath), answer: hashOfFile(answerPath) };
}

/** The case as cases.ts makes it now, whatever is pinned. */
export async function buildLargeCase(
  problem: Problem,
  cases: CasesFile,
  name: string,
  options: LargeOptions = {},
): Promise<LargeCase> {
  const oracle = await buildOracle(problem, "large");
  if (!oracle)
    throw new Fault(
      `Large cases need a reference.ts or brute.ts in ${shown(problem.folder)} to supply their answers.`,
    );
  const folder = join(problem.workspace.cacheFolder, "cases", problem.id);
  const key = nameFor(cases.program.key, oracle.program.key);
  const [inputPath, answerPath, record] = ["in", "out", "json"].map((suffix) =>
    join(folder, `${key}-${name}.${suffix}`),
  );
  const files = { inputPath, answerPath };

  if ([inputPath, answerPath, record].every(isFile)) {
    const hashes = hashesOf(files);
    if (readFileSync(record, "utf8") === JSON.stringify(hashes)) return { ...files, hashes };
  }
  options.onGenerate?.(name);
  for (const old of namesIn(folder)) if (!old.startsWith(key)) rmSync(join(folder, old), { force: true });
  replaceFile(inputPath, await generate(cases, cases.exported.large![name], largePlan(name)));
  const keep = (answer: ByteSource, label: string): void =>
    replaceFile(answerPath, cleanBytes(answer, label));
  await withAnswer(oracle, { path: inputPath }, keep, HELPER_LIMITS, options.signal);
  const hashes = hashesOf(files);
  replaceFile(record, JSON.stringify(hashes));
  return { ...files, hashes };
}

/** The case, provided that it matches its pinned hashes or has none. */
export async function pinnedLargeCase(
  problem: Problem,
  cases: CasesFile | undefined,
  name: string,
  options?: LargeOptions,
): Promise<LargeCase> {
  const where = shown(pinsFile(problem));
  if (!cases || !largeNames(cases).includes(name))
    throw new Fault(`${where} lists ${name}, which cases.ts does not make. ${repinAdvice(problem)}`);
  const pinned = readPins(problem).get(name);
  const built = await buildLargeCase(problem, cases, name, options);
  const changed = (["input", "answer"] as const).find(
    (side) => pinned && pinned[side] !== built.hashes[side],
  );
  if (changed)
    throw new Fault(
      `The generated ${changed} of ${name} does not match its hash in ${where}. ${repinAdvice(problem)}`,
    );
  return built;
}
