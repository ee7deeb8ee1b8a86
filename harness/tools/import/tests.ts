// Stores a package's tests. What it leaves to its own programs, an input or an answer, is made by running them.
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Fault, asFault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { firstLines } from "../../base/core/text.ts";
import { cleanBytes } from "../../base/files/clean-text.ts";
import { withContent, type Content } from "../../base/files/content.ts";
import { withFile, writeChunks } from "../../base/files/disk.ts";
import { buildOracle, withAnswer, type Oracle } from "../../problem/cases/oracle.ts";
import { FixtureStore, type Incoming, type Stored } from "../../problem/workspace/fixture-store.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { asHelper, build } from "../../running/compile/build.ts";
import { execute } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import type { Skipped, Test } from "./formats/package.ts";

export interface StoredTests {
  stored: Stored[];
  skipped: Skipped[];
  /** How many of the new cases have their answer from the reference. */
  answered: number;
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
  { paths, scratch }: { paths: Map<string, string>; scratch: string },
  onProgress: (text: string) => void,
): Promise<StoredTests> {
  const result: StoredTests = { stored: [], skipped: [], answered: 0 };
  const store = new FixtureStore(problem);
  const generators = new Map<string, Promise<Program>>();
  let reference: Promise<Oracle | undefined> | undefined;

  /** A program gets its input as the judge would hold it. */
  function cleanCopy(content: Content, name: string): Content {
    const path = join(scratch, "input");
    withContent(content, (source) => writeChunks(path, cleanBytes(source, name)));
    return { path };
  }

  async function inputOf({ name, input, command, answers }: Test): Promise<Content> {
    if (input !== undefined)
      return answers.length > 0 ? { path: paths.get(input)! } : cleanCopy({ path: paths.get(input)! }, input);
    if (!command) return { text: "" };
    const { generator, args } = command;
    const source = join(problem.folder, generator);
    if (!generators.has(source)) generators.set(source, asHelper(build({ ...problem.workspace, source })));
    return execute(await generators.get(source)!, { limits: HELPER_LIMITS, args }, ({ failure, output }) => {
      if (failure) throw new Fault(`${generator} failed with ${failure.verdict}: ${failure.message}`);
      return cleanCopy(output, name);
    });
  }

  async function storeTest(name: string, test: Test): Promise<Stored[]> {
    const input = await inputOf(test);
    const label = test.input ?? test.name;
    const add = (answer?: Incoming): Stored =>
      withContent(input, (source) => store.add(name, { source, name: label }, answer));
    if (test.answers.length > 0)
      return test.answers.map((answer) =>
        withFile(paths.get(answer)!, (source) => add({ source, name: answer })),
      );
    if (problem.settings.interactive) return [add()];

    const known = withContent(input, (source) => store.withInput({ source, name: label }));
    if (known) return [known];
    const oracle = await (reference ??= buildOracle(problem, "large"));
    if (!oracle) throw new Fault("no answer, and no reference to supply one");
    const stored = await withAnswer(oracle, input, (source, answer) => add({ source, name: answer }));
    result.answered++;
    return [stored];
  }

  // A test with its own answer goes first, so that the reference never answers the same input.
  const names = caseNames(tests);
  const order = [...tests.keys()].toSorted(
    (a, b) => Number(tests[a].answers.length === 0) - Number(tests[b].answers.length === 0),
  );
  for (const [done, index] of order.entries()) {
    onProgress(`${done}/${tests.length} cases stored`);
    await setImmediate(); // Lets Ctrl-C in, between pairs.
    try {
      result.stored.push(...(await storeTest(names[index], tests[index])));
    } catch (error) {
      const { name, input = name } = tests[index];
      result.skipped.push({ name: input, reason: firstLines(asFault(error).message, 1) });
    }
  }
  return result;
}
