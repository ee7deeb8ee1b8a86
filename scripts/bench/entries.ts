// The first `bundle` of a built-in entry, at its real limits, in a workspace and a home that hold nothing yet.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT, TSJUDGE, WORK, median, ratio, timed, workFile, type Section } from "./bench.ts";

const NUMBERS = `import { readFileSync } from "node:fs";
const [n, ...rest] = readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
`;

/** Right solutions that cost next to nothing, for inputs from one number to a million. */
const SOLUTIONS: Record<string, string> = {
  "1920": `${NUMBERS}const held = new Set(rest.slice(0, n));
console.log(rest.slice(n + 1).map((value) => Number(held.has(value))).join("\\n"));`,
  "2164": `${NUMBERS}console.log(2 * (n - 2 ** Math.floor(Math.log2(n))) || n);`,
  "11399": `${NUMBERS}console.log(rest.sort((a, b) => a - b).reduce((sum, time, at) => sum + time * (n - at), 0));`,
  "12906":
    "export const solution = (list: number[]) => list.filter((value, at) => at === 0 || value !== list[at - 1]);",
  "12909": `export function solution(text: string): boolean {
  let depth = 0;
  for (const letter of text) if ((depth += letter === "(" ? 1 : -1) < 0) return false;
  return depth === 0;
}`,
  "42576": `export function solution(runners: string[], finishers: string[]): string {
  const counts = new Map<string, number>();
  for (const name of finishers) counts.set(name, (counts.get(name) ?? 0) + 1);
  return runners.find((name) => counts.set(name, (counts.get(name) ?? 0) - 1).get(name)! < 0)!;
}`,
  "42885": `export function solution(people: number[], limit: number): number {
  people.sort((a, b) => a - b);
  let light = 0;
  for (let heavy = people.length - 1; light < heavy; heavy--) if (people[light] + people[heavy] <= limit) light++;
  return people.length - light;
}`,
};

export const entries: Section = (bench) => {
  const folder = join(WORK, "entries");
  const tsjudge = ["env", `TSJUDGE_HOME=${join(folder, "home")}`, ...TSJUDGE];
  const node = bench.addEmptyNode();
  const bundles = Object.entries(SOLUTIONS).map(([id, code]) =>
    bench.add(() => {
      rmSync(folder, { recursive: true, force: true });
      for (const part of ["problems", "fixtures"]) workFile(`entries/${part}/.keep`, "");
      timed([
        ...tsjudge,
        "new",
        id,
        "--judge",
        code.includes("solution") ? "programmers" : "boj",
        "--root",
        folder,
      ]);
      workFile(`entries/problems/${id}/solution.ts`, code);
      const sample = timed([...tsjudge, "bundle", id, "--root", folder]);
      if (!readFileSync(OUTPUT, "utf8").includes("Submit it"))
        throw new Error(`bundle ${id} proved too little`);
      return sample;
    }, 7),
  );
  return () => {
    const times = bundles.map((bundle) => bundle().wallMs);
    return [
      ratio("median first bundle of an entry / node", median(times), node().wallMs, { atMost: 120 }),
      ratio("slowest of those / node", Math.max(...times), node().wallMs),
    ];
  };
};
