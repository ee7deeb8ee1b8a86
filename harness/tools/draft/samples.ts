// The inputs that a draft is made from: the smallest of a problem's fixtures.
import { Fault } from "../../base/core/fault.ts";
import { MB, byteSize } from "../../base/core/units.ts";
import { readText } from "../../base/files/clean-text.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { fixturesOf, isSavedByStress } from "../../problem/workspace/fixtures.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { InputText } from "./shape.ts";

const MOST_SAMPLES = 20;
const LARGEST_SAMPLE = MB / 4;
/** Once there are samples, more are taken only up to this size in all. */
const ENOUGH_BYTES = 20_000;

export function samplesOf(problem: Problem): InputText[] {
  const paths = fixturesOf(problem)
    .filter((pair) => !isSavedByStress(pair))
    .flatMap(({ inputs }) => inputs.filter(isFile).slice(0, 1));
  const sizeOf = new Map(paths.map((path) => [path, statOf(path)!.size]));
  let total = 0;
  const chosen = paths
    .toSorted((a, b) => sizeOf.get(a)! - sizeOf.get(b)!)
    .filter(
      (path, rank) =>
        rank < MOST_SAMPLES && (total += sizeOf.get(path)!) <= (rank === 0 ? LARGEST_SAMPLE : ENOUGH_BYTES),
    );
  if (chosen.length === 0)
    throw new Fault(
      `${shown(problem.fixturesFolder)} has no input${paths.length > 0 ? ` under ${byteSize(LARGEST_SAMPLE)}` : ""} to take the shape from. Paste a sample with the verb \`add\`.`,
    );
  return paths
    .filter((path) => chosen.includes(path))
    .map((path) => ({ name: shown(path), text: readText(path) }));
}
