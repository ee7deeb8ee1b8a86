import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { keepReceipt } from "../../problem/workspace/fixtures.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";

const on = (judge, code) =>
  doubling({ "problems/p/solution.js": code, "problems/p/problem.json": { judge } }).judge();

test("AtCoder's arguments reach a solution there, and nowhere else", async () => {
  const code = 'console.log(2 * require("fs").readFileSync(process.argv[2] ?? 0, "utf8"));';
  expect((await on("atcoder", code)).cases).toMatchObject([
    { verdict: "RE", message: expect.stringContaining("no file ONLINE_JUDGE") },
  ]);
  expect((await on("codeforces", code)).verdict).toBe("AC");
});

test("DMOJ allows 1 MB of standard error", async () => {
  const printing = (bytes) => `require("fs").writeSync(2, "x".repeat(${bytes})); ${DOUBLE}`;
  expect((await on("dmoj", printing(2 ** 20 + 1))).cases).toMatchObject([
    { verdict: "OLE", message: expect.stringContaining("more than 1 MB of standard error") },
  ]);
  expect((await on("dmoj", printing(2 ** 20))).verdict).toBe("AC");
  expect((await on("boj", printing(2 ** 21))).verdict).toBe("AC");
});

test("with no case, nothing is built", async () => {
  const workspace = folder({ "problems/p/solution.cpp": "int main() {", "fixtures/.keep": "" });
  expect(await workspace.judge("p")).toMatchObject({
    verdict: "JE",
    message: expect.stringContaining("has no cases"),
  });
  expect(existsSync(workspace.path(".tsjudge/cache"))).toBe(false);
});

test("a fixture from `stress` that the rules refuse says how to drop it, unlike one that only has such a name", async () => {
  const workspace = doubling({
    "problems/p/cases.ts": "export default { validate(input) { input.int(1, 50); } };",
    "fixtures/p/stress-1.in": "51\n",
    "fixtures/p/stress-1.out": "102\n",
  });
  expect((await workspace.judge()).notes).toEqual([
    expect.stringMatching(/stress-1 breaks .* no such test\.$/),
  ]);
  const files = ["in", "out"].map((side) => workspace.path(`fixtures/p/stress-1.${side}`));
  keepReceipt(loadProblem(workspaceAt(workspace.root), "p"), files, "stress-1");
  const { notes } = await workspace.judge();
  expect(notes).toEqual([expect.stringMatching(/stress-1 breaks .* cases p --drop stress-1$/)]);
});
