// The library on a million integers and on ten million.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Dice } from "../../harness/problem/inputs/dice.ts";
import { hashOfFile, sha256 } from "../../harness/base/files/hash.ts";
import {
  ENV,
  OUTPUT,
  WORK,
  ratio,
  wallOnly,
  workFile,
  type Bench,
  type Sample,
  type Section,
} from "./bench.ts";

const SORTS = ["radixSort", "mergeSort", "quicksort"];
const STRIDE = 5;

/** The medians of reading, writing and each sort, at one size. */
function stagesAt(bench: Bench, probe: string, count: number): Record<string, () => Sample> {
  const dice = new Dice("growth", "uniform");
  const values = new Int32Array(count).map(() => dice.uniform(-1e9, 1e9));
  const input = workFile(`growth-${count}.in`, `${count}\n${values.join("\n")}\n`);
  const answer = sha256([`${values.toSorted().join("\n")}\n`]);
  let times: number[] = [];

  function run(sort: string): Sample {
    const files = [openSync(input, "r"), openSync(OUTPUT, "w")];
    times = JSON.parse(
      spawnSync(process.execPath, [probe, sort], { stdio: [...files, "pipe"], env: ENV }).stderr.toString(),
    ) as number[];
    files.forEach((file) => closeSync(file));
    if (hashOfFile(OUTPUT) !== answer) throw new Error(`${sort} gave a wrong order`);
    return wallOnly(times[1]);
  }
  return {
    ...Object.fromEntries(SORTS.map((sort) => [sort, bench.add(() => run(sort), STRIDE)])),
    readInts: bench.add(() => wallOnly(times[0]), STRIDE),
    printInts: bench.add(() => wallOnly(times[2]), STRIDE),
  };
}

export const growth: Section = (bench) => {
  const probe = join(WORK, "growth-probe.cjs");
  buildSync({
    entryPoints: [join(__dirname, "growth-probe.ts")],
    bundle: true,
    platform: "node",
    outfile: probe,
  });
  const [usual, tenfold] = [1e6, 1e7].map((count) => stagesAt(bench, probe, count));
  return () =>
    Object.keys(usual).map((name) =>
      ratio(`${name}, 10 million / 1 million`, tenfold[name]().wallMs, usual[name]().wallMs),
    );
};
