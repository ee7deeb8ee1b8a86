import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";

test("a right solution is told to submit, where inputs and answers run to megabytes", async () => {
  const own = folder({
    "problems/12906/problem.json": { judge: "programmers" },
    "problems/12906/solution.js":
      "const solution = (list) => list.filter((value, at) => value !== list[at - 1]);",
    "fixtures/.keep": "",
  });
  const { problems, evidence } = (await own.run(["bundle", "12906", "--json"])).json();
  expect(problems[0].advice).toBe("submit");
  expect(evidence.answered).toBeGreaterThanOrEqual(1000);
  expect(evidence.limits).toMatchObject({ name: "arr", size: 1_000_000, answered: true });
});
