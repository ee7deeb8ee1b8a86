import { expect, test } from "vitest";
import { DOUBLE } from "../../scripts/testing/command.ts";
import { doubling } from "../../scripts/testing/workspace.ts";

const CASES = { "problems/p/cases.ts": "export default { random: (random) => [random.size(1, 200000)] };" };
const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n';
const lastLine = ({ stdout }) => stdout.trimEnd().split("\n").at(-1);

test.each([
  [{}, "Submit it as Node.js. Evidence: 1 sample only; run `cases` to try the limits."],
  [CASES, "Submit it as Node.js. Evidence: limits tried, answers unchecked."],
  [
    { ...CASES, "problems/p/brute.js": DOUBLE },
    "Submit it as Node.js. Evidence: agrees with the brute force, limits tried.",
  ],
  [
    { "problems/p/cases.ts": "export default { large: { big: () => [9] } };", "problems/p/brute.js": DOUBLE },
    "Submit it as Node.js. Evidence: 2 cases, 1 of them large.",
  ],
  [{ "problems/p/problem.json": { tolerance: 1e6 } }, expect.stringMatching(/^Check the tolerance first/)],
])("the last line says what it rests on (%#)", async (files, line) => {
  const result = await doubling(files).run(["bundle", "p"]);
  expect([result.status, lastLine(result)]).toEqual([0, line]);
});

test("a crash on an extreme input fails the bundle at its line, and is tried first next time", async () => {
  const workspace = doubling({
    ...CASES,
    "problems/p/solution.js": `${READ}if (n > 150000) null.x;\nconsole.log(2 * n);`,
  });
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  const [{ verdict, cases }] = json().problems;
  expect([status, verdict, cases]).toMatchObject([
    1,
    "RE",
    [
      { name: "1", verdict: "AC" },
      { verdict: "RE", message: expect.stringContaining("solution.js:2") },
    ],
  ]);
  expect((await workspace.judge()).cases[0]).toMatchObject({ name: cases[1].name, verdict: "RE" });
});

test("an overflow on an extreme input is a finding, which changes the advice but not the status", async () => {
  const workspace = doubling({
    ...CASES,
    "problems/p/solution.ts": `${READ}console.log((2 * (n - 1) ** 4) % 1000000007);`,
    "fixtures/p/1.out": "320000",
  });
  const result = await workspace.run(["bundle", "p"]);
  expect([result.status, lastLine(result)]).toEqual([0, expect.stringMatching(/^Look at the warning/)]);
  expect(result.stdout).toMatch(/solution\.ts:2:\d+: .*2\^53/);
});

test("--json gives judge's document for a program that does not compile, and lists objections", async () => {
  const workspace = doubling({ "problems/p/solution.ts": "const n = ;" });
  expect((await workspace.run(["bundle", "p", "--json"])).json().problems).toMatchObject([{ verdict: "CE" }]);
  workspace.write({ "problems/p/solution.ts": "console.log([42].toSorted()[0]);" });
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  expect([status, json().problems[0].objections]).toMatchObject([
    1,
    [{ file: "problems/p/solution.ts", line: 1 }],
  ]);
});

test("it says where to submit", async () => {
  const workspace = doubling({ "problems/p/problem.json": { url: "https://acmicpc.net/problem/1000" } });
  expect((await workspace.run(["bundle", "p"])).stdout).toContain("acmicpc.net/submit/1000");
});
