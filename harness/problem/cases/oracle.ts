// The programs that supply answers. The solution is never one of them, and none is believed until it has
// passed the problem's small stored cases.
import { speedRank } from "../catalog/layout.ts";
import { buildFromCatalog, catalogFault, runnable } from "../catalog/programs.ts";
import { lacksChecker } from "../check/choose-check.ts";
import { asHelper } from "../../running/compile/build.ts";
import { prefixed, type Account } from "../../base/core/account.ts";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS, withTime, type Limits } from "../../base/core/limits.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import type { Ruling } from "../../base/core/ruling.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import type { ByteSource } from "../../base/files/byte-source.ts";
import { withContent, type Content } from "../../base/files/content.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { kindOf } from "../kinds/kind-of.ts";
import type { Kind, TestCase } from "../kinds/kind.ts";
import { laneCount } from "../../running/run/lanes.ts";
import type { Program } from "../../running/run/program.ts";
import { cleanPair, fixturesOf, ownFixturesOf } from "../workspace/fixtures.ts";
import type { Pair } from "../workspace/pairing.ts";
import { filesCalled, isFromCatalog, programName, type Problem } from "../workspace/problem.ts";
import { once } from "./once.ts";
import { isTemplate } from "./templates.ts";

export interface Oracle {
  problem: Problem;
  kind: Kind;
  program: Program;
  role: "brute force" | "reference";
}

/** What a generator, an oracle or a compiler is taken to need, in deciding how many may run at once. */
export const HELPER_MEMORY_MB = 1024;

const SMALL_CASE_BYTES = 16_384;
const STORED_CASE_LIMITS = withTime(HELPER_LIMITS, 1000);

export class OracleFailure extends Fault {
  /** It was too slow or too greedy, which a brute force is allowed to be. */
  readonly isOverLimit: boolean;

  constructor({ problem, program }: Oracle, { verdict, place, calls, message = "" }: Ruling) {
    const isOverLimit = verdict === "TLE" || verdict === "MLE";
    const who = `${programName(problem, program.source)}, which supplies the answers, failed with ${verdict}: `;
    super(
      isFromCatalog(problem, program.source) && !isOverLimit
        ? catalogFault(program.source, `failed with ${verdict}`)
        : prefixed(who, { message, place, calls }),
    );
    this.isOverLimit = isOverLimit;
  }
}

/** Without the checker that the problem needs, their answers would refuse other right ones. */
function catalogReferences(problem: Problem): string[] {
  const { catalog } = problem;
  if (!catalog || lacksChecker(problem)) return [];
  return runnable(catalog, catalog.references).toSorted((a, b) => speedRank(a) - speedRank(b));
}

export function oracleSource(problem: Problem, stem: "brute" | "reference"): string | undefined {
  const own = filesCalled(problem.folder, stem).find((path) => !isTemplate(path));
  return own ?? (stem === "reference" ? catalogReferences(problem)[0] : undefined);
}

/** The first of the catalogue's references that builds and passes the stored cases. */
async function catalogOracle(problem: Problem, kind: Kind, signal?: AbortSignal): Promise<Oracle | Fault> {
  const faults: Fault[] = [];
  for (const source of catalogReferences(problem)) {
    try {
      const program = await buildFromCatalog(problem.catalog!, source, signal);
      const oracle: Oracle = { problem, kind, program, role: "reference" };
      await checkOracle(oracle, signal);
      return oracle;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(error);
    }
  }
  return faults[0];
}

/** The brute force is the first choice for small inputs, the reference for large ones. */
export async function buildOracle(
  problem: Problem,
  inputs: "small" | "large",
  signal?: AbortSignal,
): Promise<Oracle | undefined> {
  const brute = oracleSource(problem, "brute");
  const source = (inputs === "small" ? brute : undefined) ?? oracleSource(problem, "reference") ?? brute;
  const kind = await kindOf(problem);
  if (source === undefined || !kind.needsAnswer) return undefined;
  const oracle = await once(problem, source, async (): Promise<Oracle | Fault> => {
    if (isFromCatalog(problem, source)) return catalogOracle(problem, kind, signal);
    const program = await asHelper(kind.build({ ...problem.workspace, source, role: "reference", signal }));
    return { problem, kind, program, role: source === brute ? "brute force" : "reference" };
  });
  if (!(oracle instanceof Fault)) return oracle;
  // A fault of the catalogue's takes nothing from a user who has a brute force.
  if (brute === undefined) throw oracle;
  return buildOracle(problem, "small", signal);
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
    .flatMap((pair) => {
      try {
        return [{ name: pair.name, ...cleanPair(problem, pair, true) }];
      } catch (error) {
        if (error instanceof Fault) return [];
        throw error;
      }
    });
}

function tryStoredCase(oracle: Oracle, testCase: TestCase, signal?: AbortSignal): Promise<void> {
  const { problem, kind, program, role } = oracle;
  const { name, input, answer } = testCase;
  function broken(verdict: Verdict, account: Account): Fault {
    if (!isFromCatalog(problem, program.source))
      return new Fault(prefixed(`The ${role} is broken, or the case ${name} is: `, account));
    const fault = catalogFault(program.source, `gets ${verdict} on ${name}`);
    const isOwnCase = ownFixturesOf(problem).some((pair) => pair.name === name);
    return new Fault(isOwnCase ? `${fault} Or else your case ${name} is wrong.` : fault);
  }
  return kind.run(program, testCase, { limits: STORED_CASE_LIMITS, signal }, async ({ failure, output }) => {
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
      throw broken(verdict, { message: `${shown(program.source)} gets ${verdict} on it (${message}).` });
  });
}

/** Throws a Fault if the oracle crashes on a small stored case or gets one wrong. */
export function checkOracle(oracle: Oracle, signal?: AbortSignal): Promise<void> {
  return once(oracle, "check", async () => {
    await mapInParallel(smallStoredCases(oracle.problem), laneCount(HELPER_MEMORY_MB), (testCase) =>
      tryStoredCase(oracle, testCase, signal),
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
  const { program, kind } = oracle;
  await checkOracle(oracle, signal);
  return kind.run(program, { name: "", input }, { limits, signal }, ({ failure, output }) => {
    if (failure) throw new OracleFailure(oracle, failure);
    return withContent(output, (answer) =>
      use(answer, `The output of ${programName(oracle.problem, program.source)}`),
    );
  });
}
