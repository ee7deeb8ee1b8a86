import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { runtimePath } from "../../../scripts/runtimes.ts";
import { ROOT, run } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const AWAITING = {
  "package.json": { type: "module" },
  "node_modules/twice/package.json": {},
  "node_modules/twice/index.js": "module.exports = (n) => 2 * n;",
  "problems/p/solution.ts": `import twice from "twice";
    import { createInterface } from "node:readline";
    import { print } from "../lib/writer.ts";
    export const 이름 = "한글";
    for await (const line of createInterface({ input: process.stdin })) print(twice(line));`,
};

test("the bundle is one plain script, the same anywhere, with packages inlined and top-level await working", async () => {
  const [here, there] = [doubling(AWAITING), doubling(AWAITING)].map((workspace) =>
    workspace.copy("problems/lib"),
  );
  there.write({
    "problems/p/solution.ts": `\ufeff${AWAITING["problems/p/solution.ts"].replaceAll("\n", "\r\n")}`,
  });
  expect((await here.run(["bundle", "p"])).status).toBe(0);
  await there.run(["bundle", "p"], { cwd: there.path("fixtures") });
  expect(here.read("dist/p.js")).toBe(there.read("dist/p.js"));
  expect(here.read("dist/p.js")).not.toMatch(/작업|printInts|sourceMappingURL/);
  for (const node of [process.execPath, runtimePath("15.8.0")].filter(existsSync)) {
    expect((await run([node, here.path("dist/p.js")], { input: "4\n" })).stdout).toBe("8\n");
  }
});

test("an import from far away leaves no path behind", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": `import { print } from ${JSON.stringify(`${ROOT}/problems/lib/writer.ts`)}; print(42); process.exit();`,
  });
  expect((await workspace.run(["bundle", "p"])).all).not.toContain("warning");
  expect(workspace.read("dist/p.js").match(/^\/\/ .*\.ts$/gm)).toEqual([
    "// writer.ts",
    "// problems/p/solution.ts",
  ]);
});
