import { expect, test } from "vitest";
import { BRUTE, READ, RIGHT, SUM, listsUpTo, stress, summing } from "../../../scripts/testing/summing.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { bundleProblem } from "../submit/bundle.ts";
import { BUNDLE_BUDGET } from "./budget.ts";

const SAMPLE = { "fixtures/p/1.in": "2\n1 2\n", "fixtures/p/1.out": "3\n" };
const verdicts = ({ cases }) => cases.map(({ name, verdict }) => `${name} ${verdict}`);

async function bundle(workspace) {
  const { status, json } = await workspace.run(["bundle", "p", "--json"]);
  const { problems, evidence } = json();
  return { status, ...problems[0], evidence };
}

test("a failure is kept outside fixtures/ and judged first, until validate refuses it", async () => {
  const workspace = summing(`${RIGHT} if (n === 2000) null.x;`, SAMPLE);
  const { name } = (await bundle(workspace)).cases.at(-1);
  expect(workspace.list("fixtures/p")).toEqual(["1.in", "1.out"]);
  expect(verdicts(await workspace.judge())).toEqual([`${name} RE`, "1 AC"]);

  const mended = await workspace.write({ "problems/p/solution.js": RIGHT }).run(["judge"]);
  expect([mended.status, mended.stdout]).toEqual([0, expect.stringMatching(`-- +${name}`)]);
  workspace.write({ "problems/p/cases.ts": listsUpTo(1999) });
  expect((await workspace.run(["judge"])).stdout).not.toContain(name);
});

test("a kept input goes when its generator no longer makes it", async () => {
  const lists = (call) =>
    `export default { random(r) { const n = r.size(1, 50); return [n, r.${call}(n, 1, 99)]; } };`;
  const workspace = summing(`${RIGHT} if (new Set(a).size < n) null.x;`, {
    ...SAMPLE,
    "problems/p/cases.ts": lists("ints"),
  });
  expect(await bundle(workspace)).toMatchObject({ status: 1, verdict: "RE" });
  workspace.write({ "problems/p/cases.ts": lists("distinct") });
  expect(await bundle(workspace)).toMatchObject({ status: 0, cases: [{ name: "1" }] });
});

test("a wrong answer is kept, and held to today's brute force", async () => {
  const workspace = summing(`${READ}console.log(${SUM} & 0xffff);`, { ...SAMPLE, ...BRUTE });
  const { name, verdict } = (await bundle(workspace)).cases.at(-1);
  expect([verdict, verdicts(await workspace.judge())]).toEqual(["WA", [`${name} WA`, "1 AC"]]);
  workspace.write({ "problems/p/brute.js": `${RIGHT} // changed` });
  expect(verdicts(await workspace.judge())).toEqual([`${name} WA`, "1 AC"]);
  workspace.write({ "problems/p/brute.js": workspace.read("problems/p/solution.js") });
  expect(verdicts(await workspace.judge())).toEqual([`${name} AC`, "1 AC"]);
});

test.each([
  ["WA", "setTimeout(() => console.log(-1), 700)"],
  ["TLE", "for (;;);"],
])("a slow %s is reported ahead of a quick failure on a later input", async (verdict, failing) => {
  const solution = `${READ}if (n < 1000) console.log(${SUM}); else if (new Set(a).size === 1) null.x; else ${failing}`;
  const settings = { "problems/p/problem.json": { timeLimitMs: 500, extraTime: false } };
  expect(await bundle(summing(solution, { ...SAMPLE, ...BRUTE, ...settings }))).toMatchObject({ verdict });
});

test("a large entry adds to the extremes, and does not take their place", async () => {
  const cases = listsUpTo(2000).replace("validate(", "large: { single: () => [1, [7]] }, validate(");
  const workspace = summing(`${RIGHT} if (n === 2000) null.x;`, {
    ...SAMPLE,
    ...BRUTE,
    "problems/p/cases.ts": cases,
  });
  expect(await bundle(workspace)).toMatchObject({
    verdict: "RE",
    evidence: { sorts: { large: { inputs: 1 } } },
  });
});

test("stress shrinks a large entry that fails", async () => {
  const cases = `export default {
    random: (r) => [1, r.int(0, 9)],
    large: { long(r) { const n = r.size(1, 500); return [n, r.ints(n, 0, 1000)]; } },
  };`;
  const workspace = summing(`${READ}console.log(n > 2 ? -1 : ${SUM});`, {
    ...BRUTE,
    "problems/p/cases.ts": cases,
  });
  expect((await stress(workspace, "--runs", "5")).failure).toMatchObject({
    verdict: "WA",
    input: "3\n0 0 0\n",
  });
});

test("stress fails on a stored case that no generated input is like", async () => {
  const workspace = summing(`${READ}console.log(a[0] === 777 && a[1] === 5 ? 0 : ${SUM});`, {
    ...BRUTE,
    "fixtures/p/mine.in": "2\n777 5\n",
    "fixtures/p/mine.out": "782\n",
  });
  expect(await stress(workspace, "--runs", "5")).toMatchObject({
    status: 1,
    failure: { verdict: "WA", fixture: workspace.path("fixtures/p/mine.in") },
  });
});

test("a generator that ignores its seed counts as one input, and is named", async () => {
  const workspace = folder({
    ...BRUTE,
    "problems/p/solution.js": RIGHT,
    "problems/p/generator.js": 'console.log("1\\n5");',
    "fixtures/.keep": "",
  });
  expect(await stress(workspace, "--runs", "100")).toMatchObject({
    evidence: {
      inputs: 1,
      skipped: [expect.stringMatching(/generator\.js gave the same input for every seed/)],
    },
  });
});

test("a fixture that stress saved is called illegal once the rules refuse it", async () => {
  const workspace = summing(`${READ}console.log(n > 3 ? -1 : ${SUM});`, { ...SAMPLE, ...BRUTE });
  await stress(workspace);
  const { stdout } = await workspace.write({ "problems/p/cases.ts": listsUpTo(3) }).run(["bundle", "p"]);
  expect(stdout).toMatch(/stress-1 is not a legal input any more[^]*cases p --drop stress-1/);
  expect(stdout).not.toContain("would fail");
});

test("a failure is shown once, before it is shrunk, and shrinking that gains nothing gives up", async () => {
  const workspace = summing(`${RIGHT} if (n === 2000) null.x;`);
  const { stdout } = await workspace.run(["stress", "p", "--seed", "1", "--runs", "5"]);
  expect(stdout).toMatch(/RE {2}on the generated input largest[^]*a smaller one may exist/);
  expect(stdout.match(/on the generated input/g)).toHaveLength(1);
});

test("cheap inputs are tried by the hundred", async () => {
  const workspace = folder({
    "problems/p/solution.js":
      'const n = +require("fs").readFileSync(0, "utf8"); if (n > 1e7 && n % 37 === 5) null.x;',
    "problems/p/cases.ts": "export default { random: (r) => [r.size(1, 1e8)] };",
    "fixtures/p/1.in": "1\n",
    "fixtures/p/1.out": "\n",
  });
  expect(await bundle(workspace)).toMatchObject({ verdict: "RE" });
});

test("a lone number is tried at hundreds of values, and a rare NaN among them is a finding", async () => {
  const workspace = folder({
    "problems/p/solution.js":
      'const n = +require("fs").readFileSync(0, "utf8");\nconsole.log(n % 500 === 77 ? n * [][0] : n);',
    "problems/p/cases.ts": "export default { random: (r) => [r.size(1, 1e8)] };",
    "fixtures/p/1.in": "1\n",
    "fixtures/p/1.out": "1\n",
  });
  const { evidence, findings } = await bundle(workspace);
  expect(evidence.inputs).toBeGreaterThanOrEqual(500);
  expect(findings).toMatchObject([{ kind: "nan", line: 2 }]);
});

async function bundled(solution, budget) {
  const { root } = summing(solution, { ...SAMPLE, ...BRUTE, "problems/p/cases.ts": listsUpTo(20_000) });
  return bundleProblem(loadProblem(workspaceAt(root), "p"), { budget: { ...BUNDLE_BUDGET, ...budget } });
}

test("waiting costs a search nothing, and only a few long inputs are held", async () => {
  const sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);";
  const { record, passes } = await bundled(`${RIGHT} if (n < 20) ${sleep}`, { small: 30, varied: 1 });
  expect(record.draws).toMatchObject({ count: 30, simulated: true });
  expect(record.tried.extreme.answered).toBe(record.tried.extreme.inputs);
  const long = passes.filter(({ testCase }) => testCase.input.text?.length > 16_000);
  expect(long.length).toBeGreaterThan(0);
  expect(long.length).toBeLessThanOrEqual(4);
});

test("a slow solution is bounded by its CPU time, and still meets the extremes", async () => {
  const { record } = await bundled(`${RIGHT} for (let i = 0; i < 5e7; i++);`, { stageCpuMs: 300 });
  expect(record.draws.count).toBeLessThan(100);
  expect(record.limits).toMatchObject({ answered: true });
});

test("a finding names an input that is kept, for `try` and `debug` to replay", async () => {
  const workspace = summing(`${READ}console.log(a[0] + a[1]);`, SAMPLE);
  const { findings } = await bundle(workspace);
  const replayed = await workspace.run(["try", "p", findings[0].case]);
  expect(replayed.stdout).toContain("NaN");
});
