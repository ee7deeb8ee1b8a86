// Every input is legal, and every large case is what its hashes say.
import { brokenRule, generate, largePlan, type CasesFile } from "../cases/cases-file.ts";
import { buildLargeCase, largeNames } from "../cases/large-cases.ts";
import { pinsFile, readPins, writePins, type Hashes } from "../cases/pins.ts";
import { Fault } from "../core/fault.ts";
import { counted } from "../core/units.ts";
import { contentText } from "../files/content.ts";
import { isFile } from "../files/disk.ts";
import { sha256 } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import type { ListedCase } from "../judge/case-list.ts";
import type { Problem } from "../workspace/problem.ts";

export async function updatePins(problem: Problem, cases: CasesFile | undefined): Promise<string> {
  const pins = new Map<string, Hashes>();
  for (const name of largeNames(cases)) pins.set(name, (await buildLargeCase(problem, cases!, name)).hashes);
  if (pins.size > 0 || isFile(pinsFile(problem))) writePins(problem, pins);
  return `recorded ${counted(pins.size, "large case")}`;
}

export async function checkInputs(listed: ListedCase[], cases: CasesFile | undefined): Promise<string> {
  if (listed.length === 0) throw new Fault("there are no cases");
  const faults: string[] = [];
  for (const { name, load } of listed) {
    try {
      const { input } = await load();
      const rule = cases && (await brokenRule(cases, contentText(input)));
      if (rule) faults.push(`${name} is illegal: ${rule}`);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new Fault(faults.join("\n"));
  return `${counted(listed.length, "case")}${cases?.exported.validate ? ", all legal" : "; no validate in cases.ts, so their inputs were not checked"}`;
}

/** Generating again, past the cache, also catches a generator that is not repeatable. */
export async function checkHashes(problem: Problem, cases: CasesFile): Promise<string> {
  const pins = readPins(problem);
  for (const name of largeNames(cases)) {
    const pinned = pins.get(name);
    if (!pinned)
      throw new Fault(
        `${name} has no hash in ${shown(pinsFile(problem))}. Record it with: verify ${problem.id} --update`,
      );
    if (sha256([await generate(cases, cases.exported.large![name], largePlan(name))]) !== pinned.input) {
      throw new Fault(
        `${name} does not match its hash when it is generated again. Does its generator use Math.random or the clock?`,
      );
    }
  }
  return `${counted(pins.size, "large case")} as recorded`;
}
