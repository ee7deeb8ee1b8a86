import { expect, onTestFinished, test } from "vitest";
import { doubling } from "../../../scripts/testing/workspace.ts";
import { limitsOf, openTrial } from "../judge/trial.ts";
import { loadProblem } from "../../problem/workspace/problem.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { Runner } from "./runner.ts";

test.each([
  ["prints what a process prints", "console.log(1);", true, "1\n"],
  ["is refused", "setTimeout(() => console.log(1));", false, "1\n"],
  // Nothing is refused here: only a real process has the file in its stack.
  ["prints something else", 'console.log(new Error().stack.includes("main.cjs"));', false, "true\n"],
])("calibration keeps a simulator only if it agrees: one that %s", async (_, code, isKept, output) => {
  const { root } = doubling({ "problems/p/solution.js": code });
  const trial = await openTrial(loadProblem(workspaceAt(root), "p"), {});
  const runner = new Runner(trial, limitsOf(trial), root);
  onTestFinished(() => runner.stopSimulating());
  expect(runner.simulated).toBe(true);
  await runner.calibrate("");
  expect([runner.simulated, await runner.run("")]).toEqual([isKept, { failure: undefined, output }]);
});
