import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const RULES = { "problems/p/cases.ts": "export default { validate: (input) => input.int(1, 100) };" };
const ILLEGAL = { ...RULES, "fixtures/p/2.in": "101", "fixtures/p/2.out": "202" };

test.each([
  [ILLEGAL, 2, '2 is illegal: line 1: "101" is outside 1..100'],
  [{ "problems/p/wrong/silent.js": "" }, 2, "must say how it fails"],
  [{ "problems/p/wrong/typo.js": "// verdict: WA on huge" }, 2, "no such case"],
  [{ "problems/p/wrong/right.js": `// verdict: WA\n${DOUBLE}` }, 1, "declares WA but got AC"],
  [{ "problems/p/wrong/crash.js": "// verdict: WA\nnull.x;" }, 1, "declares WA but got RE"],
  [{ "problems/p/variants/bad.js": "console.log(0);" }, 1, "WA on 1"],
])("verify catches %j", async (files, status, message) => {
  expect(await doubling(files).run(["verify"])).toMatchObject({
    status,
    stdout: expect.stringContaining(message),
  });
});

test("judge says when a fixture breaks the constraints", async () => {
  expect((await doubling(ILLEGAL).judge()).notes).toEqual([
    expect.stringContaining("2 breaks the problem's constraints"),
  ]);
});
