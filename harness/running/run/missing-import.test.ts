import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";

test.each([
  ["solution.ts", "new PriorityQueue();", 'import { PriorityQueue } from "../lib/heap.ts";'],
  ["variants/a.ts", "dijkstra();", 'import { dijkstra } from "../../lib/graphs/dijkstra.ts";'],
  ["solution.ts", "Priority();", undefined],
])("a name that %s forgot to import in %s", async (file, code, line) => {
  const path = `problems/p/${file}`;
  const workspace = folder({ [path]: code, "fixtures/p/1.in": "1", "fixtures/p/1.out": "1" });
  const { stdout } = await workspace.copy("problems/lib").run(["judge", "p", "--solution", path]);
  expect(stdout).toContain("is not defined");
  expect(/import \{.*/.exec(stdout)?.[0]).toBe(line);
});
