// Everything is read and unpacked before anything is stored, so a damaged archive changes nothing. Then the
// rules are stored before the tests, so that an import which is cut short cannot judge by the wrong ones.
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { folded } from "../../base/core/names.ts";
import { parseSettings } from "../../base/core/settings.ts";
import { isFile, isFolder } from "../../base/files/disk.ts";
import { nameFor } from "../../base/files/hash.ts";
import { shown } from "../../base/files/paths.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { ensureProblem } from "../../problem/workspace/create.ts";
import { settlePending } from "../../problem/workspace/fixture-store.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { loadProblem, defined } from "../../problem/workspace/resolve.ts";
import type { Workspace } from "../../problem/workspace/workspace.ts";
import { adoptSettings, withSettings, type Adoption, type Field } from "./start.ts";
import { IGNORED } from "./formats/kattis.ts";
import { ARCHIVE, type Package, type Skipped } from "./formats/package.ts";
import { recognise } from "./formats/recognise.ts";
import { installPrograms, loadProgram, type Loaded, type Installed } from "./programs.ts";
import { openFolder, checkSizes, namesLike, openZip, type TestSet } from "./test-set.ts";
import { storeTests, type StoredTests } from "./tests.ts";
import { withLock } from "../../base/files/store.ts";

interface Rules extends Adoption, Installed {
  format?: string;
}

export type Imported = Rules & StoredTests;

type Progress = (text: string) => void;

const STALE_LOCK_MS = 5000;

function nothingToImport(set: TestSet, { skipped }: Package): Fault {
  const [archive] = namesLike(set, ARCHIVE);
  if (archive)
    return new Fault(
      `${set.label} holds no tests, only an archive inside it: ${archive}. ${set.folder ? "Import" : "Unpack the outer zip and import"} that one.`,
    );
  const halves = skipped
    .filter(({ reason }) => reason.startsWith("no "))
    .slice(0, 5)
    .map(({ name, reason }) => `\n  ${name}: ${reason}`);
  return new Fault(
    `${set.label} holds no input with an answer. Pairs are named like 1.in and 1.out (or .ans), 01 and 01.a, input1.txt and output1.txt, or in/x.txt and out/x.txt.${halves.join("")}`,
  );
}

function storeRules(workspace: Workspace, id: string, found: Package, programs: Loaded[]): Rules {
  const { judge } = found.settings;
  const started = ensureProblem(workspace, id, judge && { judge });
  const installed = installPrograms(started.problem, found, programs);
  const { offered } = installed;
  // It is resolved again, to find the programs that it has just gained.
  const { problem, set, kept } = adoptSettings(loadProblem(workspace, started.problem.id), offered);
  // A new problem.json may have begun with some of these values, and they are news all the same.
  const isNew = started.created.includes(join(problem.folder, "problem.json"));
  const taken = (Object.keys(defined(offered)) as Field[]).filter((field) => !kept.includes(field));
  const created = [...started.created, ...installed.created];
  return { ...installed, problem, format: found.format, set: isNew ? taken : set, kept, created };
}

/** Later verdicts must say that they rest on less than the judge's. An import that lacks nothing ends that. */
function noteMissing(problem: Problem, skipped: Skipped[]): void {
  const names = skipped.filter(({ reason }) => reason !== IGNORED).map(({ name }) => name);
  if (names.length > 0 || problem.settings.missingTests)
    withSettings(problem, { missingTests: names.length > 0 ? names : undefined });
}

async function importSet(
  workspace: Workspace,
  id: string,
  whole: TestSet,
  scratch: string,
  onProgress: Progress,
): Promise<Imported> {
  const { set, found } = await recognise(whole);
  const hasRules = found.helpers.length > 0 || found.settings.timeLimitMs !== undefined;
  if (found.tests.length === 0 && !hasRules) throw nothingToImport(set, found);
  parseSettings(found.settings, `What ${set.label} says does not fit problem.json`);

  const needed = found.tests.flatMap(({ input, answers }) =>
    input === undefined ? answers : [input, ...answers],
  );
  checkSizes(set, [...needed, ...found.helpers.map(({ source }) => source)]);
  const paths = new Map<string, string>();
  for (const name of needed) {
    onProgress(`${paths.size}/${needed.length} files read`);
    paths.set(name, await set.locate(name));
  }
  const programs: Loaded[] = [];
  for (const helper of found.helpers) programs.push(await loadProgram(set, found, helper));

  onProgress("waiting for another import of this problem");
  const lock = join(workspace.cacheFolder, `import-${nameFor(folded(id))}`);
  return withLock(lock, { stale: STALE_LOCK_MS }, async () => {
    const rules = storeRules(workspace, id, found, programs);
    settlePending(rules.problem);
    const tests = await storeTests(rules.problem, found.tests, { paths, scratch }, onProgress);
    if (found.format) noteMissing(rules.problem, [...tests.skipped, ...found.skipped]);
    const links = set.links.map((name) => ({ name, reason: "a link that leads to nothing here" }));
    return { ...rules, ...tests, skipped: [...tests.skipped, ...links, ...found.skipped] };
  });
}

export async function importProblem(
  workspace: Workspace,
  id: string,
  path: string,
  onProgress: Progress,
): Promise<Imported> {
  if (!isFolder(path) && !isFile(path)) throw new Fault(`There is no folder or zip ${shown(path)}.`);
  return withScratch(async (scratch) => {
    const set = isFolder(path) ? openFolder(path) : await openZip(path, scratch);
    return importSet(workspace, id, set, scratch, onProgress).finally(() => set.close());
  }, workspace.cacheFolder);
}
