import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DOUBLE, ROOT } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const SHIPPED = readFileSync(join(ROOT, "problems/_template/solution.ts"), "utf8");
const MINE = "const n: number = 0;\n";

test.each([
  ["today's template", SHIPPED],
  ["it, as an editor saves it", `\ufeff${SHIPPED.replaceAll("\n", "\r\n").replaceAll('"', "'")}`],
  [
    "the first release's",
    'import { readInt } from "../lib/reader.ts";\nimport { print } from "../lib/writer.ts";\n\nconst n = readInt();\nprint(n);\n',
  ],
  [
    "a function's",
    "// The judge calls this function.\nfunction solution(numbers: number[]): number {\n  throw new Error('Write the solution.');\n}\n",
  ],
  ["the workspace's own", MINE],
])("a solution.js is judged in place of %s", async (_, template) => {
  const workspace = doubling({
    "problems/_template/solution.ts": MINE,
    "problems/p/solution.ts": template,
    "problems/p/solution.js": DOUBLE,
  });
  expect(await workspace.judge("p")).toMatchObject({ verdict: "AC" });
});

test("an edited solution.ts still comes first", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": "console.log(0);",
    "problems/p/solution.js": DOUBLE,
  });
  const { verdict, notes } = await workspace.judge("p");
  expect([verdict, notes]).toEqual(["WA", [expect.stringContaining("solution.js was not judged")]]);
});

test("the solution that is judged in place of a template is not said to be passed over", async () => {
  const own = folder({ "problems/.keep": "", "fixtures/p/1.in": "1", "fixtures/p/1.out": "2" });
  await own.run(["new", "p"]);
  own.write({ "problems/p/solution.js": "console.log(2);" });
  expect(await own.judge("p")).toMatchObject({ verdict: "AC", notes: [] });
});
