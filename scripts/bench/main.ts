// npm run bench [section…]. Each round runs every subject once, so that drift hits them all alike.
import { mkdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Bench, WORK, type Row, type Section } from "./bench.ts";
import { catalog } from "./catalog.ts";
import { dialogue } from "./dialogue.ts";
import { entries } from "./entries.ts";
import { folder } from "./folder.ts";
import { growth } from "./growth.ts";
import { inputs } from "./inputs.ts";
import { judge } from "./judging.ts";
import { library } from "./library.ts";
import { page } from "./page.ts";
import { solutions } from "./solutions.ts";
import { stress } from "./stress.ts";

const SECTIONS: Record<string, Section> = {
  solutions,
  growth,
  library,
  judge,
  folder,
  dialogue,
  inputs,
  stress,
  entries,
  catalog,
  page,
};
const ROUNDS = 21;

function line({ label, value, unit, atMost, atLeast, detail = "" }: Row): string {
  const amount = (number: number, digits: number): string =>
    unit === "x" ? `${number.toFixed(digits)}x` : `${number.toFixed(digits > 0 ? 1 : 0)} ${unit}`;
  const limit = atMost ?? atLeast;
  const target =
    limit === undefined
      ? ""
      : `${atMost === undefined ? "≥" : "≤"} ${unit === "x" ? `${limit}x` : amount(limit, 0)}`;
  const met =
    limit === undefined ? "" : value <= (atMost ?? Infinity) && value >= (atLeast ?? 0) ? "met" : "MISS";
  return `${label.padEnd(38)}${amount(value, 2).padStart(9)}  ${target.padEnd(10)}${met.padEnd(6)}${detail}`.trimEnd();
}

async function main(names: string[]): Promise<void> {
  if (!names.every((name) => name in SECTIONS))
    throw new Error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  const bench = new Bench();
  try {
    const emptyNode = bench.addEmptyNode();
    const reports: (() => Row[])[] = [];
    for (const name of names) reports.push(await SECTIONS[name](bench));
    // An untimed first pass checks every output and warms every cache.
    for (const { measure } of bench.subjects) await measure();
    for (let round = 0; round < ROUNDS; round++) {
      if (process.stderr.isTTY) process.stderr.write(`round ${round + 1} of ${ROUNDS}\r`);
      for (const { measure, stride, samples } of bench.subjects)
        if (round % stride === 0) samples.push(await measure());
    }
    const { cpuMs, memoryMb } = emptyNode();
    console.log(
      `Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}\n`,
    );
    console.log(line({ label: "empty node", value: cpuMs, unit: "ms", detail: `${memoryMb.toFixed(0)} MB` }));
    for (const report of reports) console.log(`\n${report().map(line).join("\n")}`);
  } finally {
    for (const cleanUp of bench.cleanUps) await cleanUp();
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS));
