import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { runtimePath } from "../../../../scripts/runtimes.ts";
import { folder } from "../../../../scripts/testing/workspace.ts";

const example = () => folder().copy("problems/count-pairs", "fixtures/count-pairs");

test("the example passes verify", { timeout: 900_000 }, async () => {
  const { status, all } = await example().run(["verify", "count-pairs"]);
  expect([status, all]).toEqual([0, expect.stringMatching(/all legal[^]*random inputs[^]*as declared/)]);
});

test.skipIf(!existsSync(runtimePath("16.13.1")))(
  "its bundle is a bare function that passes on Node 16",
  async () => {
    const workspace = example();
    const { status, all } = await workspace.run(["bundle", "count-pairs", "--node", runtimePath("16.13.1")]);
    expect([status, all.match(/warning.*/)]).toEqual([0, null]);
    expect(workspace.read("dist/count-pairs.js")).toMatch(
      /^\/\/ .*\nfunction solution\([^]*\n\}\n\/\/ .*\n$/,
    );
  },
);

test("explain traces a function, and the checked run watches it", async () => {
  const workspace = folder({
    "problems/p/problem.json": { judge: "programmers" },
    "problems/p/solution.ts":
      "function solution(n: number): number {\n  return n === 0 ? 1 : 1_000_003 * solution(n - 1);\n}",
    "fixtures/p/1.in": "3\n",
    "fixtures/p/1.out": "0\n",
  });
  expect((await workspace.run(["explain", "p"])).all).toContain("solution(0)");
  expect((await workspace.judge("p")).findings).toMatchObject([
    { line: 2, message: expect.stringContaining("2^53") },
  ]);
});
