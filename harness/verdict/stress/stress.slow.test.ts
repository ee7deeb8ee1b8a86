import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { has, onLinux } from "../../../scripts/testing/command.ts";
import { BRUTE, READ, RIGHT, SUM, stress, summing } from "../../../scripts/testing/summing.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

async function stressShipped(workspace, id, wrong) {
  const solution = `problems/${id}/wrong/${wrong}.ts`;
  return (await workspace.run(["stress", id, "--solution", solution, "--seed", "7", "--json"])).json();
}

test.each([
  ["1517", "counts-ties", /^2\n0 0\n$/],
  ["2751", "string-order", /^2\n(-1\n-2|-2\n-1|2\n10|10\n2)\n$/],
  ["1992", "swapped-quadrants", /^2\n[01]{2}\n[01]{2}\n$/],
  ["1914", "count-as-number", /^54\n$/],
  ["1074", "swapped-quadrants", /^1 (0 1|1 0)\n$/],
  ["11004", "string-order", /^2 1\n/],
])("%s's %s shrinks to a minimal legal input, which fails under judge", async (id, wrong, minimal) => {
  // A sample of one's own hides 1074's built-in ones, which are as short as the smallest failure.
  const passed = { "fixtures/1074/sample.in": "1 0 0", "fixtures/1074/sample.out": "0" };
  const workspace = folder(passed).copy("problems");
  const { failure } = await stressShipped(workspace, id, wrong);
  expect(failure.input).toMatch(minimal);
  workspace.write({ [`problems/${id}/cases.ts`]: "export default {};" });
  const judged = await workspace.judge(id, "--solution", `problems/${id}/wrong/${wrong}.ts`);
  expect(judged.verdict).toBe(failure.verdict);
});

test("an interactive problem needs no brute force, and its failure is a case with no answer", async () => {
  const workspace = folder({ "fixtures/.keep": "" }).copy("problems");
  const { answersChecked, failure } = await stressShipped(workspace, "guess", "keeps-the-middle");
  expect([answersChecked, failure.verdict]).toEqual([true, "WA"]);
  expect(workspace.list("fixtures/guess")).toEqual(["stress-1.in"]);
  expect((await workspace.run(["stress", "guess", "--runs", "3"])).stdout).toContain("AC  no failure");
  expect(workspace.list("problems/guess")).not.toContain("brute.ts");
});

test.each([
  ["an endless loop", `while (n > 3); console.log(${SUM});`, "TLE", /^4\n0 0 0 0\n$/],
  [
    "a runaway",
    `for (const hoard = []; n > 1; ) hoard.push(new Uint8Array(1 << 24).fill(1)); console.log(${SUM});`,
    "MLE",
    /^2\n0 0\n$/,
  ],
  ["a fault that no small input has", `console.log(n > 12 ? -1 : ${SUM});`, "WA", /^13\n(0 ){12}0\n$/],
])("finds and shrinks %s", async (_, body, verdict, minimal) => {
  const workspace = summing(READ + body, {
    ...BRUTE,
    "problems/p/problem.json": { timeLimitMs: 1000, extraTime: verdict !== "TLE", memoryLimitMb: 100 },
  });
  const { failure } = await stress(workspace, "--runs", "20");
  expect(failure).toMatchObject({ verdict, input: expect.stringMatching(minimal) });
});

test("a stack overflow on the largest input is kept whole", async () => {
  const workspace = summing(`${READ}const f = (k) => k && f(k - 1) + 1; console.log(f(n > 1500 ? 1e9 : n));`);
  const { failure } = await stress(workspace, "--runs", "2");
  expect(failure).toMatchObject({ input: expect.stringMatching(/^2000\n/), minimal: false });
});

test.each([
  [
    "the library",
    'import { readInt, readInts } from "../lib/reader.ts"; import { print } from "../lib/writer.ts"; print(readInts(readInt()).reduce((x, y) => x + y));',
    true,
  ],
  ["a timer, which is not simulated", `${READ}setTimeout(() => console.log(${SUM}));`, false],
])("a right solution with %s passes", async (_, code, simulated) => {
  const { status, stdout } = await summing(code, BRUTE)
    .copy("problems/lib")
    .run(["stress", "p", "--runs", "10"]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/no failure in 10 small inputs .* and \d+ others/),
  ]);
  expect(stdout.includes("each in a process")).toBe(!simulated);
});

test.skipIf(!has("python3"))("another language gets processes, and the problem's checker rules", async () => {
  const workspace = summing("", {
    ...BRUTE,
    "near.py": "input()\nprint(sum(map(int, input().split())) + 1e-9)",
    "problems/p/problem.json": { tolerance: 1e-6 },
  });
  expect(await stress(workspace, "--solution", "near.py", "--runs", "5")).toMatchObject({
    runs: 5,
    failure: null,
  });
});

test("a generator that never ends is reported", async () => {
  const workspace = summing(RIGHT, { "problems/p/cases.ts": "export default { random() { for (;;); } };" });
  expect((await stress(workspace)).error).toMatch(/generator is broken.*did not finish/);
});

// In these, whatever the deadline failed to end would outlast the test's own time limit.
const ENDLESS = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
const PATIENT = { "problems/p/problem.json": { timeLimitMs: 600_000 } };

test("--time ends a run that is under way", async () => {
  const workspace = summing(`${RIGHT} if (n > 10) ${ENDLESS}`, PATIENT);
  expect(await stress(workspace, "--runs", "1", "--time", "4")).toMatchObject({ status: 0, failure: null });
});

test("--time ends the shrinking, and the failure is still saved", async () => {
  const solution = `${READ}if (n === 41) console.log(-1); else if (n > 10) ${ENDLESS} else console.log(${SUM});`;
  const workspace = summing(solution, { ...BRUTE, ...PATIENT });
  expect((await stress(workspace, "--runs", "1", "--time", "5")).failure).toMatchObject({
    input: expect.stringMatching(/^41\n/),
    fixture: workspace.path("fixtures/p/stress-1.in"),
    minimal: false,
  });
});

test.runIf(onLinux)("Ctrl-C ends judge while a large case is generated", async () => {
  const workspace = doubling();
  const mark = JSON.stringify(workspace.path("generating"));
  workspace.write({
    "problems/p/cases.ts": `export default { large: { big() { require("fs").writeFileSync(${mark}, ""); for (;;); } } };`,
  });
  const judging = workspace.start(["judge"]);
  await vi.waitUntil(() => existsSync(workspace.path("generating")), { timeout: 30_000 });
  judging.child.kill("SIGINT");
  expect((await judging.ended).status).toBe(130);
  expect(judging.stdout).not.toContain("did not finish");
});
