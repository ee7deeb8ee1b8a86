// Every input is legal, and every large case is what its hashes say.
import { Fault, asFault } from "../../base/core/fault.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { counted } from "../../base/core/units.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile, replaceFile } from "../../base/files/disk.ts";
import { hashOfFile } from "../../base/files/hash.ts";
import { shown } from "../../base/files/paths.ts";
import { generateFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import { largeOrder } from "../../problem/cases/described.ts";
import { LargeCase, largeNames, pinsFile, readPins } from "../../problem/cases/large-cases.ts";
import { HELPER_MEMORY_MB } from "../../problem/cases/oracle.ts";
import { Validator } from "../../problem/cases/validator.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { laneCount } from "../../running/run/lanes.ts";
import type { ListedCase } from "../../verdict/judge/case-list.ts";
import { jsonText } from "../../base/files/json.ts";

function mapLarge<R>(cases: CasesFile | undefined, work: (name: string) => Promise<R>): Promise<R[]> {
  return mapInParallel(largeNames(cases), laneCount(HELPER_MEMORY_MB), work);
}

export async function updatePins(problem: Problem, cases: CasesFile | undefined): Promise<string> {
  const hashes = await mapLarge(cases, (name) => new LargeCase(problem, cases!, name).hashes());
  const pins = new Map(largeNames(cases).map((name, index) => [name, hashes[index]]));
  if (pins.size > 0 || isFile(pinsFile(problem)))
    replaceFile(pinsFile(problem), jsonText(Object.fromEntries(pins)));
  const unanswered = hashes.filter(({ answer }) => answer === undefined).length;
  return `recorded ${counted(pins.size, "large case")}${unanswered > 0 ? `, ${unanswered} with no answer` : ""}`;
}

export async function checkInputs(
  problem: Problem,
  listed: ListedCase[],
  cases: CasesFile | undefined,
): Promise<string> {
  if (listed.length === 0) throw new Fault("there are no cases");
  const validator = new Validator(problem, cases);
  const faults = await mapInParallel(listed, laneCount(HELPER_MEMORY_MB), async (each) => {
    try {
      const rule = await validator.brokenRule(contentText((await each.load()).input));
      return rule ? [`${each.name} is illegal: ${rule}`] : [];
    } catch (error) {
      return [asFault(error).message];
    }
  });
  const messages = [...new Set(faults.flat())];
  if (messages.length > 0) throw new Fault(messages.join("\n"));
  const hasRules = cases?.exported.validate ?? validator.source;
  return `${counted(listed.length, "case")}${hasRules ? ", all legal" : "; no validate in cases.ts, so their inputs were not checked"}`;
}

/** Generating again, past the cache, also catches a generator that is not repeatable. */
export async function checkHashes(problem: Problem, cases: CasesFile): Promise<string> {
  const pins = readPins(problem);
  await mapLarge(cases, async (name) => {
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
