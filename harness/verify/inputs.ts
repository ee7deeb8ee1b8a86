// Every input is legal, and every large case is what its hashes say.
import type { CasesFile } from "../cases/cases-file.ts";
import { generateFile, largeOrder } from "../cases/generate.ts";
import { LargeCase, largeNames } from "../cases/large-cases.ts";
import { HELPER_MEMORY_MB } from "../cases/oracle.ts";
import { pinsFile, readPins, writePins, type Hashes } from "../cases/pins.ts";
import { Validator } from "../cases/validator.ts";
import { Fault } from "../core/fault.ts";
import { forEachInParallel } from "../core/pool.ts";
import { counted } from "../core/units.ts";
import { contentText } from "../files/content.ts";
import { isFile } from "../files/disk.ts";
import { hashOfFile } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import type { ListedCase } from "../judge/case-list.ts";
import { laneCount } from "../run/lanes.ts";
import type { Problem } from "../workspace/problem.ts";

function forEachLarge(cases: CasesFile | undefined, work: (name: string) => Promise<void>): Promise<void> {
  return forEachInParallel(largeNames(cases), laneCount(HELPER_MEMORY_MB), work);
}

export async function updatePins(problem: Problem, cases: CasesFile | undefined): Promise<string> {
  const made = new Map<string, Hashes>();
  await forEachLarge(cases, async (name) => {
    made.set(name, await new LargeCase(problem, cases!, name).hashes());
  });
  const pins = new Map(largeNames(cases).map((name) => [name, made.get(name)!]));
  if (pins.size > 0 || isFile(pinsFile(problem))) writePins(problem, pins);
  const unanswered = [...pins.values()].filter(({ answer }) => answer === undefined).length;
  return `recorded ${counted(pins.size, "large case")}${unanswered > 0 ? `, ${unanswered} with no answer` : ""}`;
}

export async function checkInputs(
  problem: Problem,
  listed: ListedCase[],
  cases: CasesFile | undefined,
): Promise<string> {
  if (listed.length === 0) throw new Fault("there are no cases");
  const validator = new Validator(problem, cases);
  const faults = new Map<ListedCase, string>();
  await forEachInParallel(listed, laneCount(HELPER_MEMORY_MB), async (each) => {
    try {
      const rule = await validator.brokenRule(contentText((await each.load()).input));
      if (rule) faults.set(each, `${each.name} is illegal: ${rule}`);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.set(each, error.message);
    }
  });
  if (faults.size > 0)
    throw new Fault([...new Set(listed.flatMap((each) => faults.get(each) ?? []))].join("\n"));
  const hasRules = cases?.exported.validate ?? validator.source;
  return `${counted(listed.length, "case")}${hasRules ? ", all legal" : "; no validate in cases.ts, so their inputs were not checked"}`;
}

/** Generating again, past the cache, also catches a generator that is not repeatable. */
export async function checkHashes(problem: Problem, cases: CasesFile): Promise<string> {
  const pins = readPins(problem);
  await forEachLarge(cases, async (name) => {
    const pinned = pins.get(name);
    const largeCase = new LargeCase(problem, cases, name);
    // `judge` takes a pinned answer from whoever prints it, so only here must the reference still agree.
    const { answer } = await largeCase.hashes();
    if (!pinned || (answer !== undefined && pinned.answer === undefined))
      throw new Fault(
        `${name} has no hash in ${shown(pinsFile(problem))}. Record it with: verify ${problem.id} --update`,
      );
    if (answer !== pinned.answer) throw largeCase.mismatch("answer");
    if ((await generateFile(cases, largeOrder(name), undefined, hashOfFile)) !== pinned.input) {
      throw new Fault(
        `${name} does not match its hash when it is generated again. Does its generator use Math.random or the clock?`,
      );
    }
  });
  return `${counted(pins.size, "large case")} as recorded`;
}
