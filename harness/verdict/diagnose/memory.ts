// The lines where a solution that ran out of memory took most of it.
import type { AnyNode } from "acorn";
import type { Finding, Place } from "../../base/core/account.ts";
import { MB } from "../../base/core/units.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Editor } from "./editor.ts";
import { calledName, isSkippable } from "./syntax.ts";
import { runWatched, withWatched } from "./watched-run.ts";
import { say } from "../../base/core/language.ts";

const LONGEST_RUN_MS = 4000;
const LEAST_SHARE = 0.2;
const ALLOCATING =
  /^(Array|from|fill|map|filter|flat|slice|concat|split|join|repeat|push|unshift|add|set|read\w+)$/;

function mayAllocate(node: AnyNode): boolean {
  if (node.type === "CallExpression") return ALLOCATING.test(calledName(node)) && !isSkippable(node);
  if (node.type === "AssignmentExpression") return node.left.type === "MemberExpression";
  return /^(New|Array|Object)Expression$/.test(node.type);
}

function addMeters(editor: Editor<"allocated">): void {
  editor.walk((node) => {
    if (mayAllocate(node)) editor.wrap(node, "allocated", editor.site(node));
  });
}

export async function hungryLines(trial: Trial, testCase: TestCase): Promise<Finding[]> {
  const seen = await withWatched(trial, "memory.cjs", addMeters, (metered) =>
    runWatched(metered, testCase, LONGEST_RUN_MS, (run) => metered.seenIn(run)),
  );
  const taken = new Map<string, { place: Place; mb: number }>();
  for (const { at, values } of seen) {
    const { file, line } = at.place;
    const key = `${line} ${file}`;
    taken.set(key, { place: { file, line }, mb: (taken.get(key)?.mb ?? 0) + Number(values[0]) / MB });
  }
  const totalMb = [...taken.values()].reduce((sum, { mb }) => sum + mb, 0);
  return [...taken.values()]
    .filter(({ mb }) => mb > LEAST_SHARE * Math.max(totalMb, limitsOf(trial).memoryMb))
    .toSorted((a, b) => b.mb - a.mb)
    .map(({ place, mb }) => ({
      kind: "memory",
      place,
      message: say.hungryLine`This line took ${Math.round(mb)} of the first ${Math.round(totalMb)} MB. Keep less, or keep numbers in one typed array: a small array or object costs some 50 bytes, and an element of an Int32Array 4.`,
    }));
}
