// Stores a package's tests.
import { setImmediate } from "node:timers/promises";
import { asFault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { withFile } from "../../base/files/disk.ts";
import { FixtureStore, type Incoming, type Stored } from "../../problem/workspace/fixture-store.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { Skipped, Test } from "./formats/package.ts";

export interface StoredTests {
  stored: Stored[];
  skipped: Skipped[];
}

/** Drops the folders that every case shares, and those that only say "these are tests". */
function caseNames(tests: Test[]): string[] {
  const paths = tests.map(({ name }) => name.split("/"));
  const shared = paths
    .at(0)
    ?.findIndex((part, at) => paths.some((parts) => at === parts.length - 1 || parts[at] !== part));
  return paths.map((parts) => {
    const folders = parts.slice(shared, -1).filter((part) => !/^(data|tests?|\.*)$/i.test(part));
    return [...folders, parts.at(-1)].join("-");
  });
}

/** `paths` says where each of the tests' files can be read. */
export async function storeTests(
  problem: Problem,
  tests: Test[],
  paths: Map<string, string>,
  onProgress: (text: string) => void,
): Promise<StoredTests> {
  const result: StoredTests = { stored: [], skipped: [] };
  const store = new FixtureStore(problem);
  const opened = (name: string, use: (file: Incoming) => Stored): Stored =>
    withFile(paths.get(name)!, (source) => use({ source, name }));
  for (const [index, name] of caseNames(tests).entries()) {
    onProgress(`${index}/${tests.length} cases stored`);
    await setImmediate(); // Lets Ctrl-C in, between pairs.
    const { input, answers } = tests[index];
    const add = (answer?: Incoming): Stored => opened(input, (file) => store.add(name, file, answer));
    try {
      result.stored.push(...(answers.length > 0 ? answers.map((answer) => opened(answer, add)) : [add()]));
    } catch (error) {
      result.skipped.push({ name: input, reason: firstLines(asFault(error).message, 1) });
    }
  }
  return result;
}
