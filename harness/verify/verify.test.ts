import { expect, test } from "vitest";
import { DOUBLE } from "../../scripts/testing/command.ts";
import { doubling } from "../../scripts/testing/workspace.ts";

const cases = (big) =>
  `export default { large: { big: () => [${big}] }, validate: (input) => input.int(1, 100) };`;

async function pinned() {
  const workspace = doubling({
    "problems/p/cases.ts": cases(99),
    "problems/p/brute.js": DOUBLE,
    "problems/p/wrong/constant.js": "// verdict: WA on big\nconsole.log(42);",
  });
  expect((await workspace.run(["verify", "--update"])).status).toBe(0);
  return workspace;
}

test.each([
  [
    { "fixtures/p/2.in": "101", "fixtures/p/2.out": "202" },
    2,
    '2 is illegal: line 1: "101" is outside 1..100',
  ],
  [{ "problems/p/cases.ts": cases(98) }, 2, "input of big does not match its hash"],
  [{ "problems/p/brute.js": "console.log(42);" }, 2, "answer of big does not match its hash"],
  [{ "problems/p/cases.ts": "export default {};" }, 2, "cases.ts does not make"],
  [{ "fixtures/p/generated.json": {} }, 2, "big has no hash"],
  [{ "problems/p/wrong/silent.js": "" }, 2, "must say how it fails"],
  [{ "problems/p/wrong/typo.js": "// verdict: WA on huge" }, 2, "no such case"],
  [{ "problems/p/wrong/right.js": `// verdict: WA\n${DOUBLE}` }, 1, "declares WA but got AC"],
  [{ "problems/p/wrong/crash.js": "// verdict: WA\nnull.x;" }, 1, "declares WA but got RE"],
  [{ "problems/p/variants/bad.js": "// verdict: WA on big\nconsole.log(0);" }, 1, "WA on 1"],
  [{ "problems/p/solution.js": "console.log(42);" }, 1, "WA on big"],
])("verify catches %j", async (change, status, message) => {
  expect(await (await pinned()).write(change).run(["verify"])).toMatchObject({
    status,
    stdout: expect.stringContaining(message),
  });
});

test("judge builds a damaged large case again, and refuses one that has lost its hash", async () => {
  const workspace = await pinned();
  const answer = workspace.list(".tsjudge/cases/p").find((name) => name.endsWith(".out"));
  workspace.write({ [`.tsjudge/cases/p/${answer}`]: "42\n" });
  expect((await workspace.judge("--solution", "problems/p/wrong/constant.js")).verdict).toBe("WA");
  expect((await workspace.write({ "problems/p/cases.ts": cases(21) }).judge()).verdict).toBe("JE");
});

test("judge says when a fixture breaks the constraints", async () => {
  const { notes } = await (
    await pinned()
  )
    .write({ "fixtures/p/mine.in": "0", "fixtures/p/mine.out": "0" })
    .judge();
  expect(notes).toEqual([expect.stringContaining("mine breaks the problem's constraints")]);
});
