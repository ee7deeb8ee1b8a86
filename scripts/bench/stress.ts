// What generated inputs cost, each as a whole command: the search in starts of Node, the first `judge` of a fresh
// clone against the next, and `bundle` with a generator against `bundle` without.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../runtimes.ts";
import {
  OUTPUT,
  TSJUDGE,
  WORK,
  ms,
  ratio,
  timed,
  workFile,
  type Bench,
  type Row,
  type Sample,
  type Section,
} from "./bench.ts";

const RUNS = 3000;

const SUMS = {
  "standard input": {
    judge: "boj",
    code: 'const [, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);\nconsole.log(a.reduce((sum, x) => sum + Number(x), 0));\n',
    input: "const n = io.size(1, 1000); io.endLine(); io.ints(n, 1, 1e6);",
    sample: "2\n1 2\n",
  },
  function: {
    judge: "programmers",
    code: "const solution = (a) => a.reduce((sum, x) => sum + x, 0);\n",
    input: "io.json(() => io.ints([1, 1000], 1, 1e6));",
    sample: "[1, 2]\n",
  },
};

function sums(bench: Bench, name: keyof typeof SUMS): (() => Row)[] {
  const { judge, code, input, sample } = SUMS[name];
  for (const file of ["solution.js", "reference.js"]) workFile(`sums/problems/${judge}/${file}`, code);
  workFile(`sums/problems/${judge}/problem.json`, JSON.stringify({ judge }));
  workFile(`sums/problems/${judge}/cases.ts`, `export default { input(io) { ${input} } };\n`);
  workFile(`sums/fixtures/${judge}/1.in`, sample);
  workFile(`sums/fixtures/${judge}/1.out`, "3\n");
  const answered = new Map<string, number>();
  const add = (verb: string, ...flags: string[]): (() => Sample) =>
    bench.add(() => {
      const taken = timed([...TSJUDGE, verb, judge, "--root", join(WORK, "sums"), "--json", ...flags]);
      const { evidence } = JSON.parse(readFileSync(OUTPUT, "utf8")) as { evidence: { answered: number } };
      if (!(evidence.answered >= 1000)) throw new Error(`${verb} checked only ${evidence.answered} answers`);
      answered.set(verb, evidence.answered);
      return taken;
    }, 5);
  const [node, bundle, search] = [
    bench.addEmptyNode(),
    add("bundle"),
    add("stress", "--seed", "1", "--runs", `${RUNS}`),
  ];
  return [
    () =>
      ratio(`bundle of ${answered.get("bundle")}, ${name} / node`, bundle().wallMs, node().wallMs, {
        atMost: 90,
      }),
    () =>
      ratio(`node / a stress input, ${name}`, node().wallMs, search().wallMs / answered.get("stress")!, {
        atLeast: 20,
      }),
  ];
}

function firstRun(bench: Bench): () => Row {
  const clone = join(WORK, "clone");
  for (const folder of ["problems", "fixtures"])
    cpSync(join(ROOT, folder), join(clone, folder), { recursive: true });
  // Any verdict but AC would change the exit code.
  const judge = (): Sample => timed([...TSJUDGE, "judge", "sorting", "--root", clone]);
  const first = bench.add(() => {
    rmSync(join(clone, ".tsjudge"), { recursive: true, force: true });
    return judge();
  }, 7);
  const next = bench.add(judge, 7);
  return () => ratio("first judge sorting / the next", first().wallMs, next().wallMs, { atMost: 3 });
}

const SORTER = `import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

print(Array.from(readInts(readInt())).sort((a, b) => a - b).join(" "));
`;
const LISTS = `import { defineCases } from "tsjudge";

export default defineCases({
  random(random) {
    const n = random.size(1, 200_000);
    return [n, random.ints(n, 1, 1e9)];
  },
  validate: (input) => input.ints(input.int(1, 200_000), 1, 1e9),
});
`;

function extremes(bench: Bench): () => Row {
  const root = join(WORK, "limits");
  cpSync(join(ROOT, "problems", "lib"), join(root, "problems", "lib"), { recursive: true });
  workFile("limits/problems/drafted/cases.ts", LISTS);
  const [without, withExtremes] = ["plain", "drafted"].map((id) => {
    workFile(`limits/problems/${id}/solution.ts`, SORTER);
    workFile(`limits/fixtures/${id}/1.in`, "3\n5 2 9\n");
    workFile(`limits/fixtures/${id}/1.out`, "2 5 9\n");
    return bench.add(() => {
      const sample = timed([...TSJUDGE, "bundle", id, "--root", root, "--out", join(root, `${id}.js`)]);
      if (/limits tried/i.test(readFileSync(OUTPUT, "utf8")) !== (id === "drafted"))
        throw new Error(`bundle ${id} rested its advice on something else`);
      return sample;
    }, 3);
  });
  return () => ({
    label: "bundle's extremes, N = 200,000, extra",
    value: withExtremes().wallMs - without().wallMs,
    unit: "ms",
    atMost: 5000,
    detail: `${ms(withExtremes().wallMs)} - ${ms(without().wallMs)}`,
  });
}

export const stress: Section = (bench) => {
  const rows = [
    ...sums(bench, "standard input"),
    ...sums(bench, "function"),
    firstRun(bench),
    extremes(bench),
  ];
  return () => rows.map((row) => row());
};
