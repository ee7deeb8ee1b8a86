import { expect, test } from "vitest";
import { doubling, folder } from "../../../../scripts/testing/workspace.ts";
import { attemptCase } from "../../../verdict/judge/attempt.ts";
import { openTrial } from "../../../verdict/judge/trial.ts";
import { loadProblem } from "../../workspace/resolve.ts";
import { workspaceAt } from "../../workspace/workspace.ts";

const workspaceOf = (files, settings = {}) =>
  folder({
    "problems/p/problem.json": { judge: "programmers", ...settings },
    "fixtures/p/1.in": "[1, 2]\r\n10\r\n",
    "fixtures/p/1.out": "[11, 12]",
    ...files,
  });

/** The attempt alone, without the diagnosis that `judge` adds to a failure. */
async function attempt(source, { name = "solution.js", settings = {}, input = "[1, 2]\n10\n" } = {}) {
  const { root, path } = folder({ [name]: source });
  const lone = loadProblem(workspaceAt(root), "p");
  const problem = { ...lone, settings: { judge: "programmers", ...settings } };
  const trial = await openTrial(problem, { solution: path(name) });
  return attemptCase(trial, { name: "1", input: { text: input }, answer: { text: "[11, 12]\n" } });
}

test.each([
  ["solution.js", "function solution(a, k) { return a.map((x) => x + k); } // no last newline"],
  ["solution.js", '"use strict"; const solution = (a, k) => a.map((x) => x + k)'],
  ["solution.js", "solution = function (a, k) { undeclared = k; return a.map((x) => x + undeclared); }"],
  ["solution.ts", "const solution = (a: number[], k: number) => a.map((x) => x + k);"],
  ["solution.mjs", "export function solution(a, k) { return a.map((x) => x + k); }"],
])("%s is called: %s", async (name, source) => {
  expect(await attempt(source, { name })).toMatchObject({ verdict: "AC", output: "[11,12]\n" });
});

test.each([
  ['console.log("[11,12]");', "WA", "result is undefined"],
  ["return [11, 12n];", "WA", "result[1] is a BigInt"],
  ["return new Set([11, 12]);", "WA", "result is a Set"],
  ["return Int32Array.of(11, 12);", "WA", "result is an Int32Array"],
  ["return [11, , 12];", "WA", "result[1] is undefined"],
  ["return { a: [NaN] };", "WA", 'result["a"][0] is NaN'],
  ["a.push(a); return a;", "WA", "contains itself"],
  ["return Promise.resolve([11, 12]);", "WA", "result is a Promise"],
  ['console.log("[11,12]"); process.exit(0);', "RE", "ended before solution returned"],
  ["setTimeout(() => a.b.c); return [11, 12];", "RE", "TypeError"],
])("%s is %s", async (body, verdict, message) => {
  expect(await attempt(`function solution(a) { ${body} }`)).toMatchObject({
    verdict,
    message: expect.stringContaining(message),
  });
});

test("a function that never returns is TLE", async () => {
  const result = await attempt("function solution() { for (;;); }", { settings: { timeLimitMs: 50 } });
  expect(result).toMatchObject({ verdict: "TLE", message: expect.stringContaining("over the time limit") });
});

test("start-up is left out of the time", async () => {
  const source =
    "function solution() { const { user, system } = process.cpuUsage(); return (user + system) / 1000; }";
  const { cpuMs, output } = await attempt(source, { input: `[${"1.5,".repeat(500_000)}1]\n` });
  expect(cpuMs).toBeLessThan(Number(output));
});

test("problem.json names the function, and a missing one is named", async () => {
  const source = "var twoSum = function () { return [11, 12]; };";
  expect((await attempt(source, { settings: { judge: "other", function: "twoSum" } })).verdict).toBe("AC");
  expect(await attempt(source)).toMatchObject({
    verdict: "RE",
    message: "there is no top-level function solution to call",
    hints: [expect.stringContaining('"function": "twoSum"')],
  });
});

test("an argument that is not JSON is the fixture's fault", async () => {
  await expect(attempt("function solution() {}", { input: "1\n2 3\n" })).rejects.toThrow(
    'Line 2 of the input is not JSON: "2 3"',
  );
});

test("a failure shows the arguments by name, the difference and what was printed", async () => {
  const source = 'function solution(numbers, step) { console.log("seen"); return [11, step]; }';
  const { status, all } = await workspaceOf({ "problems/p/solution.js": source }).run(["judge", "p"]);
  expect(status).toBe(1);
  expect(all).toMatch(/result\[1\]: expected 12, got 10[^]*numbers = \[1, 2\]\s+step = 10[^]*printed\s+seen/);
});

test("a checker gets the result as JSON", async () => {
  const workspace = workspaceOf({
    "problems/p/solution.js": "function solution() { return [12, 11]; }",
    "problems/p/checker.ts": "export default ({ output }) => JSON.parse(output.text).includes(11);",
  });
  expect((await workspace.judge("p")).verdict).toBe("AC");
});

test("where the problem reads standard input, a function that nothing calls gets a hint", async () => {
  expect(
    await attempt("function solution(a) { return a; }", { settings: { function: false } }),
  ).toMatchObject({
    verdict: "WA",
    hints: [expect.stringContaining("Nothing calls solution")],
  });
});

test.each(["parseInt", "toString", "structuredClone"])(
  "Node's own %s is not the solution's",
  async (name) => {
    const settings = { function: name };
    expect(await attempt("function other() {}", { settings })).toMatchObject({
      verdict: "RE",
      message: `there is no top-level function ${name} to call`,
    });
    expect((await attempt(`function ${name}() { return [11, 12]; }`, { settings })).verdict).toBe("AC");
  },
);

test.each([
  ["Array.prototype.toJSON = () => undefined; return [11, 12];", { verdict: "AC" }],
  ["Object.prototype.toJSON = () => [11, 12]; return [1];", { verdict: "WA", output: "[1]\n" }],
  [
    "return new (class { toJSON() { return [11, 12]; } })();",
    { verdict: "WA", message: expect.stringContaining("toJSON method") },
  ],
])("toJSON does not speak for the result: %s", async (body, expected) => {
  expect(await attempt(`function solution() { ${body} }`)).toMatchObject(expected);
});

test("an answer that is too deep is refused by naming the limit", async () => {
  const { verdict, cases } = await workspaceOf({
    "problems/p/solution.js": "function solution() { return []; }",
    "fixtures/p/1.out": "[".repeat(100_000) + "]".repeat(100_000),
  }).judge("p");
  expect([verdict, cases[0].message]).toEqual(["JE", expect.stringContaining("over 1000 levels deep")]);
});

test.each([
  [undefined, "WA"],
  [true, "AC"],
])("with bigIntResult %s, a BigInt for a number is %s", async (bigIntResult, verdict) => {
  const own = doubling({
    "problems/p/solution.js": "const solution = (n) => 2n * BigInt(n);",
    "problems/p/problem.json": { judge: "programmers", bigIntResult },
  });
  expect((await own.judge("p")).verdict).toBe(verdict);
});
