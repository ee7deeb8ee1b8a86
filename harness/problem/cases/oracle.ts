// What supplies answers: a brute force, a reference, or a built-in entry. The solution is never one of them, and
// none is believed until it has passed the problem's small stored cases.
import type { Entry } from "../../base/api/problem.ts";
import { prefixed, Fault, unlessFault, type Account } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { HELPER_LIMITS, withTime, type Limits } from "../../base/core/limits.ts";
import { once } from "../../base/core/once.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import type { Ruling, Verdict } from "../../base/core/verdict.ts";
import type { ByteSource } from "../../base/files/byte-source.ts";
import { withContent, contentText, sizeOf, type Content } from "../../base/files/content.ts";
import { statOf } from "../../base/files/disk.ts";
import { builtScript } from "../../base/files/paths.ts";
import { QUICK_MS, type UserModule } from "../../running/compile/user-module.ts";
import { execute } from "../../running/run/execute.ts";
import { laneCount } from "../../running/run/lanes.ts";
import type { Program } from "../../running/run/program.ts";
import { answerTo } from "../catalog/entry.ts";
import { failureOf, type Part } from "../catalog/layer.ts";
import { buildPart } from "../catalog/programs.ts";
import { ReadFailure } from "../inputs/token-reader.ts";
import { kindOf } from "../kinds/kind-of.ts";
import type { Kind, TestCase } from "../kinds/kind.ts";
import { cleanPair, fixturesOf, ownFixturesOf } from "../workspace/fixtures.ts";
import type { Pair } from "../workspace/pairing.ts";
import type { Problem } from "../workspace/problem.ts";

type Answering = <T>(
  input: Content,
  options: { limits: Limits; signal?: AbortSignal },
  use: (run: { failure?: Ruling; output: Content }) => T | Promise<T>,
) => Promise<T>;

export interface Oracle {
  problem: Problem;
  kind: Kind;
  part: Part;
  role: "brute force" | "reference";
  /** Changes whenever its answers may. */
  key: string;
  /** A built-in entry has none. */
  program?: Program;
  run: Answering;
}

/** What a generator, an oracle or a compiler is taken to need, in deciding how many may run at once. */
export const HELPER_MEMORY_MB = 1024;
const MOST_BYTES_IN_HARNESS = 1 << 16;
const SMALL_CASE_BYTES = 16_384;
const SECOND_OPINION_LIMITS = withTime(HELPER_LIMITS, 20_000);
const STORED_CASE_LIMITS = withTime(HELPER_LIMITS, 1000);

class IllegalInput extends Fault {}

export class OracleFailure extends Fault {
  /** It was too slow or too greedy, which a brute force is allowed to be. */
  readonly isOverLimit: boolean;

  constructor({ part }: Oracle, { verdict, place, calls, message = "" }: Ruling) {
    const isOverLimit = verdict === "TLE" || verdict === "MLE";
    const who = say.oracleFailed`${part.label}, which supplies the answers, failed with ${verdict}: `;
    const detail = prefixed(who, { message, place, calls });
    super(
      isOverLimit
        ? { ...detail, isForeign: part.isForeign }
        : failureOf(part, say.failedWith`failed with ${verdict}`, detail),
    );
    this.isOverLimit = isOverLimit;
  }
}

export function hasOracle({ parts }: Problem): boolean {
  return parts.brute !== undefined || parts.references.length > 0;
}

function answerHere(entry: UserModule<Entry>, input: string): Promise<string | ReadFailure | undefined> {
  return entry.guard(QUICK_MS, () => {
    try {
      return answerTo(entry.exported, input);
    } catch (error) {
      return error instanceof ReadFailure ? error : undefined;
    }
  });
}

/** A short input is answered in the harness if that is quick, and any other in a process, which has more time and stack. */
function runEntry(entry: UserModule<Entry>): Answering {
  const worker = { ...entry.program, artifact: builtScript("answer.cjs") };
  return async (input, options, use) => {
    const text =
      sizeOf(input) <= MOST_BYTES_IN_HARNESS
        ? await answerHere(entry, contentText(input)).catch(() => undefined)
        : undefined;
    if (text instanceof ReadFailure)
      throw new IllegalInput(say.illegalInput`The input breaks the problem's constraints (${text.message}).`);
    if (text !== undefined) return use({ output: { text } });
    return execute(worker, { ...options, input, args: [entry.program.artifact] }, use);
  };
}

function openOracle(problem: Problem, kind: Kind, part: Part, signal?: AbortSignal): Promise<Oracle> {
  return once(part, "oracle", async (): Promise<Oracle> => {
    const role = part === problem.parts.brute ? "brute force" : "reference";
    const { entry } = part;
    if (entry) return { problem, kind, part, role, key: entry.program.key, run: runEntry(entry) };
    const program = await buildPart(part, (request) => kind.build(request), { role: "reference", signal });
    const run: Answering = (input, options, use) => kind.run(program, { name: "", input }, options, use);
    return { problem, kind, part, role, key: program.key, program, run };
  });
}

function firstSound(
  problem: Problem,
  kind: Kind,
  candidates: Part[],
  signal?: AbortSignal,
): Promise<Oracle | Fault> {
  return once(problem, candidates[0].source, async () => {
    const faults: Fault[] = [];
    for (const part of candidates) {
      try {
        const opened = await openOracle(problem, kind, part, signal);
        if (part.isForeign) await checkOracle(opened, signal);
        return opened;
      } catch (error) {
        if (!(error instanceof Fault) || !part.isForeign) throw error;
        faults.push(error);
      }
    }
    return faults[0];
  });
}

/** The catalogue's next sound reference. It is built only when the first is in doubt. */
async function secondTo({ problem, kind, part }: Oracle, signal?: AbortSignal): Promise<Oracle | undefined> {
  const { references } = problem.parts;
  const rest = part.isForeign ? references.slice(references.indexOf(part) + 1) : [];
  const second = rest.length > 0 ? await firstSound(problem, kind, rest, signal) : undefined;
  return second instanceof Fault ? undefined : second;
}

/**
 * The brute force is the first choice for small inputs, the reference for large ones. A catalogue's reference that
 * does not build or fails a stored case gives way to the next, and last to the user's brute force.
 */
export async function buildOracle(
  problem: Problem,
  inputs: "small" | "large",
  signal?: AbortSignal,
): Promise<Oracle | undefined> {
  const { brute, references } = problem.parts;
  const kind = await kindOf(problem);
  if (!hasOracle(problem) || !kind.needsAnswer) return undefined;
  const candidates = brute && inputs === "small" ? [brute] : [...references, ...(brute ? [brute] : [])];
  const oracle = await firstSound(problem, kind, candidates, signal);
  if (oracle instanceof Fault) throw oracle;
  return oracle;
}

/** Small enough, input and answer together, for a brute force. */
export function isSmall({ inputs, answers }: Pair): boolean {
  const sizeOf = (paths: string[]): number => (paths.length === 0 ? 0 : (statOf(paths[0])?.size ?? 0));
  return sizeOf(inputs) + sizeOf(answers) <= SMALL_CASE_BYTES;
}

/** A case that cannot be read proves nothing, and `judge` reports it. */
export function smallStoredCases(problem: Problem): TestCase[] {
  return fixturesOf(problem)
    .filter(isSmall)
    .flatMap((pair) => unlessFault(() => ({ name: pair.name, ...cleanPair(problem, pair, true) })) ?? []);
}

function tryStoredCase(oracle: Oracle, testCase: TestCase, signal?: AbortSignal): Promise<void> {
  const { problem, kind, part, role } = oracle;
  const { name, input, answer } = testCase;
  function broken(verdict: Verdict, detail: Account): Fault {
    const told = prefixed(say.oracleOrCase`The ${role} is broken, or the case ${name} is: `, detail);
    const account = failureOf(part, say.getsOn`gets ${verdict} on ${name}`, told);
    const mayBeCase = account.isForeign && ownFixturesOf(problem).some((pair) => pair.name === name);
    return new Fault(
      mayBeCase ? say.orYourCase`${account.message} Or else your case ${name} is wrong.` : account,
    );
  }
  return oracle.run(input, { limits: STORED_CASE_LIMITS, signal }, async ({ failure, output }) => {
    if (failure) {
      const { isOverLimit, account } = new OracleFailure(oracle, failure);
      if (isOverLimit) return;
      throw broken(failure.verdict, account);
    }
    const { verdict, message } = await kind.check({ input, output, answer: answer! }, { signal });
    if (verdict === "AC") return;
    // Its output will serve as an answer, and an answer may end in whitespace that an output may not.
    const reversed =
      verdict === "PE" && (await kind.check({ input, output: answer!, answer: output }, { signal }));
    if (!reversed || reversed.verdict !== "AC")
      throw broken(verdict, { message: say.getsOnIt`${part.label} gets ${verdict} on it (${message}).` });
  });
}

/** Throws a Fault if the oracle crashes on a small stored case or gets one wrong. */
export function checkOracle(oracle: Oracle, signal?: AbortSignal): Promise<void> {
  return once(oracle, "check", async () => {
    await mapInParallel(smallStoredCases(oracle.problem), laneCount(HELPER_MEMORY_MB), (testCase) =>
      tryStoredCase(oracle, testCase, signal).catch((error: unknown) => {
        // `judge` tells of such a case.
        if (!(error instanceof IllegalInput)) throw error;
      }),
    );
  });
}

/** Hands the oracle's output to `use`, with a name for messages. Throws OracleFailure if there is none. */
export async function withAnswer<T>(
  oracle: Oracle,
  input: Content,
  use: (answer: ByteSource, name: string) => T,
  limits: Limits = HELPER_LIMITS,
  signal?: AbortSignal,
): Promise<T> {
  await checkOracle(oracle, signal);
  try {
    return await oracle.run(input, { limits, signal }, ({ failure, output }) => {
      if (failure) throw new OracleFailure(oracle, failure);
      return withContent(output, (answer) => use(answer, `The output of ${oracle.part.label}`));
    });
  } catch (error) {
    const second = error instanceof OracleFailure && !error.isOverLimit && (await secondTo(oracle, signal));
    if (!second) throw error;
    return withAnswer(second, input, use, limits, signal);
  }
}

/** For before an output is called wrong: the catalogue's fault, if its second reference refuses the first's answer. */
export async function disputeOf(
  oracle: Oracle,
  input: Content,
  answer: Content,
  signal?: AbortSignal,
): Promise<Account | undefined> {
  const second = await secondTo(oracle, signal);
  if (!second) return undefined;
  const options = { limits: SECOND_OPINION_LIMITS, signal };
  const ruling = await second.run(input, options, async ({ failure, output }) =>
    failure ? undefined : oracle.kind.check({ input, output, answer }, { signal }),
  );
  const what = say.referencesDiffer`and ${second.part.label} give different answers to one input`;
  return ruling?.verdict === "WA" ? failureOf(oracle.part, what, { message: "" }) : undefined;
}
