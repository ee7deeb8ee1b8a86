// `stress` as a whole command, start-up and extreme inputs included, against the loop that people write.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../runtimes.ts";
import { OUTPUT, TSJUDGE, WORK, timed, workFile, type Section } from "./bench.ts";

const RUNS = 3000;
const LOOP_RUNS = 30;

// The loop is spared the cost of a generator: it reads one ready-made input.
const LOOP = 'for run in $(seq "$1"); do [ "$("$2" "$3" < "$5")" = "$("$2" "$4" < "$5")" ] || exit 1; done';

export const stress: Section = (bench) => {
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
    return [
      {
        label: "stress runs a second / shell loop",
        value: fast / slow,
        unit: "x",
        atLeast: 10,
        detail: `${fast.toFixed(0)} / ${slow.toFixed(0)}`,
      },
    ];
  };
};
