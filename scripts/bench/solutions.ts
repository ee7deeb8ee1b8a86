// The bundles against C++ and against everyday JavaScript, in CPU time on the heaviest case.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readPins } from "../../harness/problem/cases/large-cases.ts";
import { hashOfFile } from "../../harness/base/files/hash.ts";
import { workspaceAt } from "../../harness/problem/workspace/workspace.ts";
import { ROOT } from "../runtimes.ts";
import {
  OUTPUT,
  TSJUDGE,
  WORK,
  compile,
  ms,
  ratio,
  timed,
  type Bench,
  type Measure,
  type Row,
  type Section,
} from "./bench.ts";
import { loadProblem } from "../../harness/problem/workspace/resolve.ts";

interface Entry {
  id: string;
  caseName: string;
  memoryMb: number;
}

const HEAVY: (Entry & { target: number })[] = [
  { id: "11729", caseName: "n-20", target: 0.6, memoryMb: 50 },
  { id: "2751", caseName: "random", target: 0.7, memoryMb: 60 },
  { id: "1517", caseName: "random", target: 1.1, memoryMb: 256 },
  { id: "1780", caseName: "noise", target: 0.7, memoryMb: 128 },
  { id: "11004", caseName: "random", target: 0.8, memoryMb: 256 },
];

const LIGHT: Entry[] = [
  { id: "1074", caseName: "last-cell", memoryMb: 256 },
  { id: "1992", caseName: "noise", memoryMb: 64 },
  { id: "2630", caseName: "noise", memoryMb: 64 },
  { id: "1914", caseName: "n-20", memoryMb: 64 },
  { id: "24060", caseName: "last-store", memoryMb: 256 },
  { id: "24090", caseName: "sorted", memoryMb: 256 },
];

/** A large case is found in the cache by its pinned hashes. */
function findCase({ id, caseName }: Entry): { input: string; answerHash?: string } {
  const problem = loadProblem(workspaceAt(ROOT), id);
  const stored = join(problem.fixturesFolder, caseName);
  if (existsSync(`${stored}.in`)) return { input: `${stored}.in`, answerHash: hashOfFile(`${stored}.out`) };
  const { input, answer } = readPins(problem).get(caseName)!;
  const cache = join(problem.workspace.cacheFolder, "cache");
  const texts = readdirSync(cache).map((name) => join(cache, name, "text"));
  return { input: texts.find((path) => existsSync(path) && hashOfFile(path) === input)!, answerHash: answer };
}

/** Bundling also judges the bundle, which leaves the large cases in the cache. */
function prepare(entry: Entry): { bundle: string; on: (argv: string[]) => Measure } {
  const { id } = entry;
  const bundle = join(WORK, `${id}.js`);
  timed([...TSJUDGE, "bundle", id, "--out", bundle]);
  const { input, answerHash } = findCase(entry);
  const on = (argv: string[]) => (): ReturnType<Measure> => {
    const sample = timed(argv, input);
    if (hashOfFile(OUTPUT) !== answerHash)
      throw new Error(`${argv.join(" ")} printed ${readFileSync(OUTPUT, "utf8").slice(0, 40)}`);
    return sample;
  };
  return { bundle, on };
}

function heavyRows(bench: Bench, entry: (typeof HEAVY)[number]): () => Row[] {
  const { id, target, memoryMb } = entry;
  const { bundle, on } = prepare(entry);
  const ours = bench.add(on([process.execPath, bundle]));
  const usual = bench.add(on([compile(`usual/${id}.cpp`)]));
  const idiomatic = bench.add(on([process.execPath, join(__dirname, "idiomatic", `${id}.cjs`)]), 7);
  return () => [
    ratio(`${id} / usual C++`, ours().cpuMs, usual().cpuMs, { atMost: target }),
    {
      ...ratio(`${id} / idiomatic Node`, ours().cpuMs, idiomatic().cpuMs),
      detail: `that takes ${ms(idiomatic().cpuMs)}, ${idiomatic().memoryMb.toFixed(0)} MB`,
    },
    { label: `${id} peak memory`, value: ours().memoryMb, unit: "MB", atMost: memoryMb },
  ];
}

function lightRows(bench: Bench, entry: Entry): () => Row[] {
  const { bundle, on } = prepare(entry);
  const empty = bench.addEmptyNode();
  const ours = bench.add(on([process.execPath, bundle]));
  return () => [
    {
      label: `${entry.id} peak memory`,
      value: ours().memoryMb,
      unit: "MB",
      atMost: entry.memoryMb,
      detail: `${(ours().cpuMs / empty().cpuMs).toFixed(2)}x the time of an empty node`,
    },
  ];
}

export const solutions: Section = (bench) => {
  const reports = [
    ...LIGHT.map((entry) => lightRows(bench, entry)),
    ...HEAVY.map((entry) => heavyRows(bench, entry)),
  ];
  const largestKb = Math.max(
    ...[...HEAVY, ...LIGHT].map(({ id }) => statSync(join(WORK, `${id}.js`)).size / 1024),
  );
  return () => [
    ...reports.flatMap((report) => report()),
    { label: "largest bundle", value: largestKb, unit: "KB", atMost: 8 },
  ];
};
