import { expect, test } from "vitest";
import { BRUTE, READ, RIGHT, SUM, listsUpTo, stress, summing } from "../../../scripts/testing/summing.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const TINY = { "problems/p/cases.ts": "export default { random: (r) => [1, r.int(1, 5)] };" };

test("a wrong value is shrunk, saved as a pair, and found again from its seed", async () => {
  const workspace = summing(`${READ}console.log(a.includes(7) && n > 2 ? -1 : ${SUM});`, BRUTE);
  const first = await stress(workspace);
  expect(first).toMatchObject({
    status: 1,
    failure: {
      verdict: "WA",
      input: expect.stringMatching(/^3\n(7 0 0|0 7 0|0 0 7)\n$/),
      fixture: workspace.path("fixtures/p/stress-1.in"),
      minimal: true,
    },
  });
  expect((await stress(workspace)).failure).toMatchObject({ ...first.failure, minimal: expect.anything() });
  expect(workspace.list("fixtures/p")).toEqual(["stress-1.in", "stress-1.out"]);
});

test("with no brute force a crash is shrunk and kept, tried first, and stored once it has an answer", async () => {
  const workspace = summing(`${RIGHT} if (n > 3) null.x;`);
  const { failure } = await stress(workspace);
  expect(failure).toMatchObject({ verdict: "RE", input: "4\n0 0 0 0\n", minimal: true });
  expect(failure.fixture).toContain(workspace.path(".tsjudge"));
  expect(workspace.list("fixtures")).toEqual([".keep"]);
  expect(await stress(workspace)).toMatchObject({ runs: 0, failure: { fixture: failure.fixture } });
  await stress(workspace.write(BRUTE));
  expect((await workspace.judge()).cases).toMatchObject([{ name: "stress-1", verdict: "RE" }]);
});

test("a search with no answers is not AC, has findings, and leaves a template that is no oracle", async () => {
  const workspace = summing(`${READ}console.log((a[0] * 999_999_937 * 999_999_937) % 1_000_000_007);`, TINY);
  const { status, stdout } = await workspace.run(["stress", "p", "--runs", "5"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/answers were not checked[^]*brute\.ts/)]);
  expect(stdout).not.toContain("AC");
  expect(workspace.list("problems/p")).toContain("brute.ts");
  expect(await stress(workspace, "--runs", "5")).toMatchObject({
    status: 0,
    answersChecked: false,
    failure: null,
    findings: [{ line: 2, message: expect.stringContaining("2^53") }],
  });
});

test("with no generator it points to `cases`, and writes templates that count for nothing yet", async () => {
  const workspace = folder({
    "problems/p/solution.js": RIGHT,
    "problems/p/cases.py": "",
    "fixtures/.keep": "",
  });
  const advice = { status: 2, error: expect.stringMatching(/needs a generator.*\n.*tsjudge cases p\n/) };
  expect(await stress(workspace)).toMatchObject(advice);
  expect(workspace.list("problems/p")).toEqual(["brute.ts", "cases.py", "cases.ts", "solution.js"]);
  workspace.write({ "problems/p/cases.ts": workspace.read("problems/p/cases.ts").replaceAll("\n", "\r\n") });
  expect(await stress(workspace)).toMatchObject(advice);
});

test.each([
  [{ "problems/p/brute.js": `${RIGHT} if (n > 4) null.x;` }, /brute\.js:2.*brute force is broken/],
  [
    { "problems/p/cases.ts": "export default { random: (r) => [r.nothing()] };" },
    /cases\.ts:1.*generator is broken/,
  ],
  [{ "problems/p/cases.ts": listsUpTo(9).replace("int(1, 9)", "int(1, 2)") }, /its own validate refuses/],
  [{ "problems/p/cases.ts": "export default {};" }, /Start from this template[^]*defineCases/],
])("a broken helper is reported as that, and nothing is saved (%#)", async (files, message) => {
  const workspace = summing(RIGHT, files);
  expect(await stress(workspace, "--runs", "30")).toMatchObject({
    status: 2,
    error: expect.stringMatching(message),
  });
  expect(workspace.list("fixtures")).toEqual([".keep"]);
});

test("a crash that only real Node has is found", async () => {
  const workspace = summing(`${READ}if (a[0] === 4) process.stderr.write(4); console.log(a[0]);`, TINY);
  expect((await stress(workspace)).failure).toMatchObject({ verdict: "RE", input: "1\n4\n" });
});

test("a function's arguments shrink", async () => {
  const workspace = folder({
    "problems/p/problem.json": { function: "solution" },
    "problems/p/solution.js": "function solution(a) { return a.length > 1 ? -1 : a[0]; }",
    "problems/p/brute.js": "function solution(a) { return Math.max(...a); }",
    "problems/p/cases.ts": "export default { random: (r) => [JSON.stringify(r.ints(r.size(1, 4), 0, 9))] };",
    "fixtures/.keep": "",
  });
  expect((await stress(workspace)).failure).toMatchObject({ input: "[0,0]\n", minimal: true });
  expect(workspace.read("fixtures/p/stress-1.out")).toBe("0\n");
});
