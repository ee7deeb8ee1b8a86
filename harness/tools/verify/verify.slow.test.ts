import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const large = (big) => ({ "problems/p/cases.ts": `export default { large: { big: () => [${big}] } };` });

async function pinned(files) {
  const workspace = doubling({ ...large(99), ...files });
  expect((await workspace.run(["verify", "--update"])).status).toBe(0);
  return workspace;
}

test.each([
  [large(98), 2, "input of big does not match its hash"],
  [{ "problems/p/brute.js": "console.log(42);" }, 2, "answer of big does not match its hash"],
  [{ "fixtures/p/generated.json": {} }, 2, "big has no hash"],
  [{ "problems/p/variants/bad.js": "// verdict: WA on big\nconsole.log(0);" }, 1, "WA on 1"],
  [{ "problems/p/solution.js": "console.log(42);" }, 1, "WA on big"],
])("verify catches %j", async (change, status, message) => {
  const workspace = await pinned({ "problems/p/brute.js": DOUBLE });
  expect(await workspace.write(change).run(["verify"])).toMatchObject({
    status,
    stdout: expect.stringContaining(message),
  });
});

test("a large case with no answer pins its input, and proves no wrong answer", async () => {
  const workspace = await pinned();
  expect(Object.keys(JSON.parse(workspace.read("fixtures/p/generated.json")).big)).toEqual(["input"]);
  workspace.write({ "problems/p/wrong/constant.js": "// verdict: WA on big\nconsole.log(42);" });
  expect(await workspace.run(["verify"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/AC on 1 case; ran on 1 with no answer[^]*ran without a failure on big/),
  });
});

test("verify checks a function problem's large and random inputs", async () => {
  const workspace = folder({
    "problems/p/problem.json": { function: "solution" },
    "problems/p/solution.js": "function solution(a) { return a.length === 2 ? 0 : a.length; }",
    "problems/p/brute.js": "function solution(a) { return a.length; }",
    "problems/p/cases.ts":
      "const random = (r) => [JSON.stringify(r.ints(r.size(1, 99), 0, 9))]; export default { random, large: { random } };",
    "fixtures/p/1.in": "[5]\n",
    "fixtures/p/1.out": "1\n",
  });
  expect(await workspace.run(["verify", "--update"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/AC on 2 cases[^]*FAIL +random inputs +the solution gets WA on:\s+\[0,0]/),
  });
});
