// Whole programs on the contest library against the usual C++ and js-sdsl, in CPU time. All read standard
// input, and each must print what the C++ prints.
import { closeSync, existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Dice } from "../../harness/cases/dice.ts";
import { hashOfFile } from "../../harness/files/hash.ts";
import {
  OUTPUT,
  WORK,
  compile,
  ms,
  ratio,
  timed,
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
  /** library/other-instances.ts has a use for it. */
  hasOtherInstance?: boolean;
  /** How many times larger the input is for the growth row. */
  scale?: number;
}

const ENTRIES: Entry[] = [
  { name: "dijkstra", label: "dijkstra", target: 0.8, hasOtherInstance: true },
  { name: "heap", label: "Heap", hasOtherInstance: true },
  { name: "sorted-list", label: "SortedList", target: 0.8, hasOtherInstance: true },
  { name: "segment-tree", label: "SegmentTree", target: 1.1, hasOtherInstance: true },
  { name: "lazy-segment-tree", label: "LazySegmentTree" },
  { name: "binomials", label: "Binomials", target: 1.3 },
  // A transform's size is a power of two.
  { name: "convolution", label: "convolve", target: 1.5, scale: 8 },
  { name: "max-flow", label: "maxFlow" },
  { name: "suffix-array", label: "suffixArray" },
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

/** One script that runs these files of library/ in turn. */
function nodeProgram(...files: string[]): string[] {
  const outfile = join(WORK, `library-${files.join("-")}.cjs`);
  const contents = files.map((file) => `import "./${file}.ts";`).join("\n");
  buildSync({
    stdin: { contents, resolveDir: PROGRAMS },
    bundle: true,
    platform: "node",
    target: "node15.8",
    tsconfigRaw: {},
    outfile,
  });
  return [process.execPath, outfile];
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

function rowsFor(bench: Bench, { name, label, target, hasOtherInstance, scale = 10 }: Entry): (() => Row)[] {
  const cpp = [compile(`library/${name}.cpp`)];
  const program = nodeProgram(name);
  const on = checkedAgainst(cpp, writeInput(name, 1));
  const ours = bench.add(on(program), STRIDE.main);
  const usual = bench.add(on(cpp), STRIDE.main);
  const rows = [(): Row => ratio(`${label} / usual C++`, ours().cpuMs, usual().cpuMs, { atMost: target })];
  if (hasOtherInstance) {
    const mixed = bench.add(on([...nodeProgram("other-instances", name), name]), STRIDE.side);
    rows.push(() => ratio("  beside another instance / C++", mixed().cpuMs, usual().cpuMs));
  }
  if (existsSync(join(PROGRAMS, `${name}.sdsl.ts`))) {
    const peer = bench.add(on(nodeProgram(`${name}.sdsl`)), STRIDE.side);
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
      detail: `C++ takes ${usual().memoryMb.toFixed(0)} MB`,
    }),
  ];
}

export const library: Section = (bench) => {
  const rows = ENTRIES.flatMap((entry) => rowsFor(bench, entry));
  return () => rows.map((row) => row());
};
