// What generated inputs cost, each as a whole command: `stress` against the loop that people write, the first
// `judge` of a fresh clone against the next, and `bundle` with a generator against `bundle` without.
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
const LOOP_RUNS = 30;

// The loop is spared the cost of a generator: it reads one ready-made input.
const LOOP = 'for run in $(seq "$1"); do [ "$("$2" "$3" < "$5")" = "$("$2" "$4" < "$5")" ] || exit 1; done';

function smallInputs(bench: Bench): () => Row {
  const [solution, brute] = ["solution", "brute"].map((name) => {
    const out = join(WORK, `stress-${name}.js`);
    timed([
      ...TSJUDGE,
      "bundle",
      "1992",
      "--solution",
      join(ROOT, "problems", "1992", `${name}.ts`),
      "--out",
      out,
    ]);
    return out;
  });
  const input = workFile("stress.in", "4\n1111\n1111\n0001\n0001\n");
  const loop = bench.add(
    () => timed(["sh", "-c", LOOP, "sh", String(LOOP_RUNS), process.execPath, solution, brute, input]),
    5,
  );
  const ours = bench.add(() => {
    const sample = timed([...TSJUDGE, "stress", "1992", "--seed", "1", "--runs", String(RUNS), "--json"]);
    if ((JSON.parse(readFileSync(OUTPUT, "utf8")) as { runs: number }).runs !== RUNS)
      throw new Error("stress stopped early");
    return sample;
  }, 5);
  return () => {
    const [fast, slow] = [(1000 * RUNS) / ours().wallMs, (1000 * LOOP_RUNS) / loop().wallMs];
    return {
      label: "stress runs a second / shell loop",
      value: fast / slow,
      unit: "x",
      atLeast: 10,
      detail: `${fast.toFixed(0)} / ${slow.toFixed(0)}`,
    };
  };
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
  const rows = [smallInputs(bench), firstRun(bench), extremes(bench)];
  return () => rows.map((row) => row());
};
