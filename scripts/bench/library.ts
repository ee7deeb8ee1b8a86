// Whole programs on the contest library against the usual C++ and js-sdsl, in CPU time. All read standard
// input, and each must print what the C++ prints.
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dice } from "../../harness/problem/inputs/dice.ts";
import { bundleSolution } from "../../harness/running/compile/bundler.ts";
import { PROFILES } from "../../harness/base/core/profiles.ts";
import { hashOfFile } from "../../harness/base/files/hash.ts";
import { slashed } from "../../harness/base/files/paths.ts";
import { ROOT } from "../runtimes.ts";
import {
  OUTPUT,
  WORK,
  compile,
  ms,
  ratio,
  timed,
  workFile,
  type Bench,
  type Row,
  type Sample,
  type Section,
} from "./bench.ts";
import { INPUTS } from "./library/inputs.ts";

interface Entry {
  /** Of its files in library/. */
  name: string;
  label: string;
  target?: number;
  /** For library/<name>.other.ts ahead of it, which uses its structure on another type, against it alone. */
  besideTarget?: number;
  mostMb?: number;
  /** How many times larger the input is for the growth row. */
  scale?: number;
}

const ENTRIES: Entry[] = [
  { name: "dijkstra", label: "dijkstra", target: 0.8 },
  { name: "heap", label: "Heap", target: 1.2, besideTarget: 1.1 },
  { name: "median", label: "a running median", target: 1.8 },
  { name: "sorted-list", label: "SortedList", target: 0.8 },
  { name: "segment-tree", label: "SegmentTree", target: 1.1, besideTarget: 1.1 },
  { name: "lazy-segment-tree", label: "LazySegmentTree" },
  { name: "tuple-segment-tree", label: "TupleSegmentTree", target: 2.5, mostMb: 150, scale: 4 },
  { name: "lazy-tuple-segment-tree", label: "LazyTupleSegmentTree", target: 2.5, scale: 4 },
  { name: "console-log", label: "console.log, numbers", target: 1.5 },
  { name: "console-log-text", label: "console.log, text", target: 1.5 },
  { name: "binomials", label: "Binomials", target: 1.3 },
  // A transform's size is a power of two.
  { name: "convolution", label: "convolve", target: 1.5, scale: 8 },
  { name: "max-flow", label: "maxFlow", target: 1.3 },
  { name: "suffix-array", label: "suffixArray", target: 1.3 },
];

const PROGRAMS = join(__dirname, "library");
const STRIDE = { main: 3, side: 7 };

function writeInput(name: string, scale: number): string {
  const path = join(WORK, `library-${name}-${scale}.in`);
  const file = openSync(path, "w");
  const lines: (string | number)[] = [];
  const flush = (): void => writeFileSync(file, `${lines.splice(0).join("\n")}\n`);
  for (const line of INPUTS[name](new Dice(name, "uniform"), scale)) if (lines.push(line) === 10_000) flush();
  flush();
  closeSync(file);
  return path;
}

/** One script that runs these files of library/ in turn, bundled as a submission is. */
async function nodeProgram(...files: string[]): Promise<string[]> {
  const texts = files.map((file) => readFileSync(join(PROGRAMS, `${file}.ts`), "utf8"));
  // Two files may import the same name.
  const lines = texts
    .join("\n")
    .replaceAll('"../../../problems', `"${slashed(ROOT)}/problems`)
    .split("\n");
  const source = lines.filter((line, index) => !line.startsWith("import ") || lines.indexOf(line) === index);
  const entry = workFile(`library-${files.join("-")}.ts`, source.join("\n"));
  const { code } = await bundleSolution(entry, PROFILES.other);
  return [process.execPath, workFile(`library-${files.join("-")}.cjs`, code)];
}

function checkedAgainst(cpp: string[], input: string): (argv: string[]) => () => Sample {
  timed(cpp, input);
  const answer = hashOfFile(OUTPUT);
  return (argv) => () => {
    const sample = timed(argv, input);
    if (hashOfFile(OUTPUT) !== answer) throw new Error(`${argv.join(" ")} disagrees with C++ on ${input}`);
    return sample;
  };
}

async function rowsFor(bench: Bench, entry: Entry): Promise<(() => Row)[]> {
  const { name, label, target, besideTarget, mostMb, scale = 10 } = entry;
  const cpp = [compile(`library/${name}.cpp`)];
  const program = await nodeProgram(name);
  const on = checkedAgainst(cpp, writeInput(name, 1));
  const ours = bench.add(on(program), STRIDE.main);
  const usual = bench.add(on(cpp), STRIDE.main);
  const rows = [(): Row => ratio(`${label} / usual C++`, ours().cpuMs, usual().cpuMs, { atMost: target })];
  if (existsSync(join(PROGRAMS, `${name}.other.ts`))) {
    const mixed = bench.add(on(await nodeProgram(`${name}.other`, name)), STRIDE.main);
    rows.push(() =>
      ratio("  beside another instance / alone", mixed().cpuMs, ours().cpuMs, { atMost: besideTarget }),
    );
  }
  if (existsSync(join(PROGRAMS, `${name}.sdsl.ts`))) {
    const peer = bench.add(on(await nodeProgram(`${name}.sdsl`)), STRIDE.side);
    rows.push(() => ({
      ...ratio("  / js-sdsl", ours().cpuMs, peer().cpuMs),
      detail: `that takes ${ms(peer().cpuMs)}, ${peer().memoryMb.toFixed(0)} MB`,
    }));
  }
  // It takes seconds, so it runs only once.
  const larger = checkedAgainst(cpp, writeInput(name, scale))(program)();
  return [
    ...rows,
    () => ratio(`  at ${scale} times the size`, larger.cpuMs, ours().cpuMs),
    () => ({
      label: "  peak memory",
      value: ours().memoryMb,
      unit: "MB",
      atMost: mostMb,
      detail: `C++ takes ${usual().memoryMb.toFixed(0)} MB`,
    }),
  ];
}

export const library: Section = async (bench) => {
  const rows: (() => Row)[] = [];
  for (const entry of ENTRIES) rows.push(...(await rowsFor(bench, entry)));
  return () => rows.map((row) => row());
};
