// What `stress` or `new` writes for a file that a problem lacks. Until it is edited, such a file counts as absent.
import { join } from "node:path";
import { createFile } from "../../base/files/disk.ts";
import { nameFor } from "../../base/files/hash.ts";
import { readSource } from "../../base/files/clean-text.ts";
import type { Problem } from "./problem.ts";

export const TEMPLATES = {
  cases: `import { defineCases } from "tsjudge";

export default defineCases({
  // Describe the input from left to right, with the problem's real limits: size() keeps most inputs small.
  // There are also oneOf, word, rows, grid, graph, tree, tests, json and require. See docs/input.md.
  input(io) {
    const n = io.size(1, 100_000);
    io.endLine();
    io.ints(n, 1, 1_000_000_000);
  },
});
`,
  brute: `// A second solution, which supplies the answers. It may be as slow as it likes, so try every possibility.
// Write it as you would solution.ts, but share no logic with it.
throw new Error("Replace this line with the brute force.");
`,
  interactor: `import { defineInteractor } from "tsjudge";

// The judge's side of the dialogue. A case is a .in file with what the judge knows and the solution does not.
// This example is a guessing game: fit it to the problem.
// Until this file is edited, the problem counts as having no interactor.
export default defineInteractor(({ input, output, send }) => {
  const secret = input.int();
  for (let guesses = 1; guesses <= 10; guesses++) {
    const guess = output.int(1, 1000);
    send(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
    if (guess === secret) return true;
  }
  return "more than 10 guesses";
});
`,
};

/** The stamps of the templates that earlier releases wrote. */
const EARLIER = ["6cfe91897d8f725dc239", "d4f8427a1a511d537e5d"];

/** An editor or Git may have changed its spacing and quotes. */
function stampOf(text: string): string {
  return nameFor(text.replace(/[\s"';]/g, ""));
}

export function isTemplate(path: string): boolean {
  return [...EARLIER, ...Object.values(TEMPLATES).map(stampOf)].includes(stampOf(readSource(path).text));
}

/** Writes `<stem>.ts` unless it exists, and returns its path if it did. */
export function writeTemplate(problem: Problem, stem: keyof typeof TEMPLATES): string | undefined {
  const path = join(problem.folder, `${stem}.ts`);
  return createFile(path, TEMPLATES[stem]) ? path : undefined;
}
