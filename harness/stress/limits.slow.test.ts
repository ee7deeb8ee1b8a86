import { expect, test } from "vitest";
import { BRUTE, READ, RIGHT, SUM, listsUpTo, summing } from "../../scripts/testing/summing.ts";
import { openTrial } from "../judge/trial.ts";
import { loadProblem } from "../workspace/problem.ts";
import { workspaceAt } from "../workspace/workspace.ts";
import { tryLimits } from "./limits.ts";

const SAMPLE = { "fixtures/p/1.in": "2\n1 2\n", "fixtures/p/1.out": "3\n" };
const limits = async ({ root }) => tryLimits(await openTrial(loadProblem(workspaceAt(root), "p")));
const verdicts = ({ cases }) => cases.map(({ name, verdict }) => `${name} ${verdict}`);

test("with no generator there is nothing to try", async () => {
  expect(await limits(summing(RIGHT, { "problems/p/cases.ts": "export default {};" }))).toBeUndefined();
});

test("with no oracle no run has a verdict, and a broken one is not believed", async () => {
  const tried = await limits(summing(RIGHT, { ...SAMPLE, "problems/p/brute.js": "console.log(0);" }));
  expect(tried).toMatchObject({
    extremes: 5,
    answered: "none",
    notes: [expect.stringMatching(/^No answers were checked.*gets WA/)],
  });
  expect(tried.attempts.filter(({ verdict }) => verdict)).toEqual([]);
});

test("a failure is kept outside fixtures/ and judged first, until validate refuses it", async () => {
  const workspace = summing(`${RIGHT} if (n === 2000) null.x;`, SAMPLE);
  const { attempts } = await limits(workspace);
  expect(attempts.filter(({ verdict }) => verdict)).toEqual([attempts.at(-1)]);
  expect(workspace.list("fixtures/p")).toEqual(["1.in", "1.out"]);
  expect(verdicts(await workspace.judge())).toEqual(["largest-random RE", "1 AC"]);

  const mended = await workspace.write({ "problems/p/solution.js": RIGHT }).run(["judge"]);
  expect([mended.status, mended.stdout]).toEqual([0, expect.stringMatching(/ran +largest-random/)]);
  workspace.write({ "problems/p/cases.ts": listsUpTo(1999) });
  expect((await workspace.run(["judge"])).stdout).not.toContain("largest-random");
});

test("a wrong answer is kept with the right one, for as long as the brute force stays the same", async () => {
  const workspace = summing(`${READ}console.log(${SUM} & 0xffff);`, { ...SAMPLE, ...BRUTE });
  expect((await limits(workspace)).attempts.at(-1)).toMatchObject({
    name: "size-1000-random",
    verdict: "WA",
  });
  expect(verdicts(await workspace.judge())).toEqual(["size-1000-random WA", "1 AC"]);
  workspace.write({ "problems/p/brute.js": `${RIGHT} // changed` });
  expect(verdicts(await workspace.judge())).toEqual(["1 AC"]);
});

test.each([
  ["WA", "setTimeout(() => console.log(-1), 700)"],
  ["TLE", "for (;;);"],
])("a slow %s is reported ahead of a quick failure on a later input", async (verdict, failing) => {
  const solution = `${READ}if (n < 1000) console.log(${SUM}); else if (new Set(a).size === 1) null.x; else ${failing}`;
  const settings = { "problems/p/problem.json": { timeLimitMs: 500, extraTime: false } };
  const { attempts } = await limits(summing(solution, { ...SAMPLE, ...BRUTE, ...settings }));
  expect(attempts.at(-1)).toMatchObject({ name: "size-1000-random", verdict });
});
