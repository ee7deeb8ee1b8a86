import { expect, onTestFinished, test } from "vitest";
import { doubling } from "../../../scripts/testing/workspace.ts";
import { openTrial } from "../judge/trial.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { Duel } from "./duel.ts";

test.each([
  ["prints what a process prints", "console.log(1);", true],
  ["is refused", "setTimeout(() => console.log(1));", false],
  // Nothing is refused here: only a real process has the file in its stack.
  ["prints something else", 'console.log(+new Error().stack.includes("solution.js"));', false],
])("calibration keeps a simulator only if it agrees: one that %s", async (_, code, isKept) => {
  const { root } = doubling({ "problems/p/solution.js": code });
  const duel = new Duel(await openTrial(loadProblem(workspaceAt(root), "p"), {}), { oracles: [] }, root);
  onTestFinished(() => duel.stopSimulating());
  expect(duel.simulates()).toBe(true);
  await duel.calibrate("", "1\n");
  expect(duel.simulates()).toBe(isKept);
});
