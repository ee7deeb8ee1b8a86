// What `stress` writes for a file that a problem lacks. Until it is edited, such a file counts as absent.
import { join } from "node:path";
import { createFile } from "../files/disk.ts";
import { readSource } from "../files/source.ts";
import type { Problem } from "../workspace/problem.ts";

export const TEMPLATES = {
  cases: `import { defineCases } from "tsjudge";

export default defineCases({
  // Returns the input's lines. Give the problem's real limits: size() keeps most inputs small.
  // There are also int, bigint, pick, distinct, permutation, string, array, grid, tree and graph.
  random(random) {
    const n = random.size(1, 100_000);
    return [n, random.ints(n, 1, 1_000_000_000)];
  },
});
`,
  brute: `// A second solution, which supplies the answers. It may be as slow as it likes, so try every possibility.
// Write it as you would solution.ts, but share no logic with it.
throw new Error("Replace this line with the brute force.");
`,
};

/** An editor or Git may have changed its spacing and quotes. */
export function isTemplate(path: string): boolean {
  const bare = (text: string): string => text.replace(/[\s"';]/g, "");
  return Object.values(TEMPLATES)
    .map(bare)
    .includes(bare(readSource(path).text));
}

/** Writes `<stem>.ts` unless it exists, and returns its path if it did. */
export function writeTemplate(problem: Problem, stem: keyof typeof TEMPLATES): string | undefined {
  const path = join(problem.folder, `${stem}.ts`);
  return createFile(path, TEMPLATES[stem]) ? path : undefined;
}
