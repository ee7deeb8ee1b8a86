// The inputs that a draft is made from: the smallest of a problem's fixtures.
import { Fault } from "../../base/core/fault.ts";
import { MB, byteSize } from "../../base/core/units.ts";
import { readText } from "../../base/files/clean-text.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { fixturesOf, mayBeGenerated } from "../../problem/workspace/fixtures.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { InputText } from "./shape.ts";

const MOST_BYTES = MB / 4;

export function samplesOf(problem: Problem): InputText[] {
  const paths = fixturesOf(problem)
    .filter((pair) => !mayBeGenerated(pair))
    .flatMap(({ inputs }) => inputs.filter(isFile).slice(0, 1));
  let total = 0;
  const chosen = paths
    .toSorted((a, b) => statOf(a)!.size - statOf(b)!.size)
    .filter((path) => (total += statOf(path)!.size) <= MOST_BYTES);
  if (chosen.length === 0)
    throw new Fault(
      `${shown(problem.fixturesFolder)} has no input${paths.length > 0 ? ` under ${byteSize(MOST_BYTES)}` : ""} to take the shape from. Paste a sample with the verb \`add\`.`,
    );
  return chosen.toSorted().map((path) => ({ name: shown(path), text: readText(path) }));
}
