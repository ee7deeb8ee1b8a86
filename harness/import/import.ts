// Everything is unpacked before anything is stored, so a damaged archive changes nothing.
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Fault } from "../core/fault.ts";
import { isFile, isFolder, withFile } from "../files/disk.ts";
import { shown } from "../files/paths.ts";
import { withScratch } from "../files/scratch.ts";
import { ensureProblem } from "../workspace/create.ts";
import { FixtureStore, type Stored } from "../workspace/fixture-store.ts";
import { pairUp, type Pair } from "../workspace/pairing.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { openFolder } from "./folder.ts";
import { checkSizes, type TestSet } from "./test-set.ts";
import { openZip } from "./zip.ts";

export interface Skipped {
  name: string;
  reason: string;
}

export interface Imported {
  problem: Problem;
  created: string[];
  stored: Stored[];
  skipped: Skipped[];
}

/** A Kattis package keeps inputs that are illegal on purpose beside its tests. */
const NOT_TESTS = /(^|\/)(invalid_\w+|valid_output|submissions|\w+_validators?)\//;

function sortOut(set: TestSet): { whole: Pair[]; skipped: Skipped[] } {
  const names = [...set.sizes.keys()];
  const { pairs, others } = pairUp(names.filter((name) => !NOT_TESTS.test(name)));
  const skipped = [
    ...set.links.map((name) => ({ name, reason: "a link" })),
    ...[...others, ...names.filter((name) => NOT_TESTS.test(name))].map((name) => ({
      name,
      reason: "not a test file",
    })),
  ];
  const whole = pairs.filter(({ inputs, answers }) => {
    if (inputs.length === 1 && answers.length > 0) return true;
    const reason =
      answers.length === 0 ? "no answer" : inputs.length === 0 ? "no input" : "several inputs for one case";
    skipped.push(...[...inputs, ...answers].map((name) => ({ name, reason })));
    return false;
  });
  return { whole, skipped };
}

/** Drops the folders that every case shares, and those that only say "these are tests". */
function caseNames(pairs: Pair[]): string[] {
  const paths = pairs.map(({ name }) => name.split("/"));
  let shared = 0;
  while (paths.every((parts) => parts.length > shared + 1 && parts[shared] === paths[0][shared])) shared++;
  return paths.map((parts) =>
    parts
      .filter(
        (part, index) =>
          index === parts.length - 1 || (index >= shared && !/^(data|tests?|\.*)$/i.test(part)),
      )
      .join("-"),
  );
}

async function importSet(
  workspace: Workspace,
  id: string,
  set: TestSet,
  label: string,
  onProgress: (text: string) => void,
): Promise<Imported> {
  const { whole, skipped } = sortOut(set);
  if (whole.length === 0) {
    const halves = skipped
      .filter(({ reason }) => reason.startsWith("no "))
      .slice(0, 5)
      .map(({ name, reason }) => `\n  ${name}: ${reason}`);
    throw new Fault(
      `${label} holds no input with an answer. Pairs are named like 1.in and 1.out (or .ans), 01 and 01.a, input1.txt and output1.txt, or in/x.txt and out/x.txt.${halves.join("")}`,
    );
  }
  const needed = whole.flatMap(({ inputs, answers }) => [...inputs, ...answers]);
  checkSizes(
    label,
    needed.map((name) => set.sizes.get(name)!),
  );

  return withScratch(async (scratch) => {
    const paths = new Map<string, string>();
    for (const name of needed) {
      onProgress(`${paths.size}/${needed.length} files read`);
      paths.set(name, await set.locate(name, join(scratch, String(paths.size))));
    }

    const { problem, created } = ensureProblem(workspace, id);
    const store = new FixtureStore(problem);
    const stored: Stored[] = [];
    for (const [index, name] of caseNames(whole).entries()) {
      onProgress(`${index}/${whole.length} cases stored`);
      await setImmediate(); // Lets Ctrl-C in, between pairs.
      const [input] = whole[index].inputs;
      for (const answer of whole[index].answers) {
        try {
          stored.push(
            withFile(paths.get(input)!, (inputSource) =>
              withFile(paths.get(answer)!, (answerSource) =>
                store.add(name, { source: inputSource, name: input }, { source: answerSource, name: answer }),
              ),
            ),
          );
        } catch (error) {
          if (!(error instanceof Fault)) throw error;
          skipped.push({ name: input, reason: error.message });
        }
      }
    }
    return { problem, created, stored, skipped };
  }, workspace.cacheFolder);
}

export async function importTests(
  workspace: Workspace,
  id: string,
  path: string,
  onProgress: (text: string) => void,
): Promise<Imported> {
  if (!isFolder(path) && !isFile(path)) throw new Fault(`There is no folder or zip ${shown(path)}.`);
  const set = isFolder(path) ? openFolder(path) : await openZip(path);
  return importSet(workspace, id, set, shown(path), onProgress).finally(() => set.close());
}
