import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";

async function report(input, files = {}) {
  const workspace = folder({
    "problems/p/solution.js": 'console.log("7\\n0\\n9");',
    "fixtures/p/1.in": input,
    "fixtures/p/1.out": "7\n-2\n9\n",
    ...files,
  });
  return (await workspace.run(["judge"])).stdout;
}

test("of tests that are equally long, the one that failed is shown", async () => {
  const text = await report("3\n2\n7 1\n2\n-4 -2\n1\n9\n");
  expect(text).toMatch(/input of test 2 of 3\n\W*2\n\W*-4 -2\n/);
  expect(text).not.toContain("7 1");
});

test("a description tells tests of any length apart", async () => {
  const cases =
    "export default { input: (io) => io.tests(1, 9, () => io.rows(io.size(1, 9), () => io.int(-9, 9))) };";
  const input = "3\n1\n7\n3\n-4\n-3\n-2\n1\n9\n";
  expect(await report(input, { "problems/p/cases.ts": cases })).toMatch(
    /test 2 of 3\n\W*3\n\W*-4\n\W*-3\n\W*-2\n/,
  );
  expect(await report(input)).not.toContain("input of test");
});

test("a list with a value to a line is not taken for tests", async () => {
  expect(await report("3\n9\n7\n-2\n")).not.toContain("input of test");
});
