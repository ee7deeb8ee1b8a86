import { rmSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { doublingEntry, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { BUNDLE_BUDGET } from "../../verdict/stress/budget.ts";
import { bundleProblem } from "../../verdict/submit/bundle.ts";
import { adviceOn } from "./advice.ts";

const cases = (more = "") => ({
  "problems/p/cases.ts": `export default { input: (io) => io.size(1, 30, { name: "N" }), ${more} };`,
});
const BRUTE = { "problems/p/brute.js": DOUBLE };

async function adviceOf(own, ...words) {
  const result = await own.run(["bundle", ...words, "--json"]);
  const [{ advice, adviceText }] = result.json().problems;
  return [result.status, advice, adviceText];
}

/** The same in the test's own process, after a short search. */
async function adviceAfterFew({ root }, id) {
  const problem = loadProblem(workspaceAt(root), id);
  const bundled = await bundleProblem(problem, { budget: { ...BUNDLE_BUDGET, small: 5, varied: 1 } });
  const { kind, text } = adviceOn(problem, bundled, (verb) => `tsjudge ${verb} ${id}`);
  return [bundled.status, kind, text];
}

test.each([
  ["submit", { ...cases(), ...BRUTE }, /^Submit it/],
  ["unproven", {}, /^Answers unchecked and limits untried: only 1 stored case.*: tsjudge cases p$/],
  ["unproven", cases(), /^Answers unchecked: only 1 stored case.*: tsjudge stress p$/],
  ["unproven", { ...cases('unread: ["N·M ≤ 99"]'), ...BRUTE }, /^Limits untried\..*N·M ≤ 99/],
  ["look", { ...cases(), ...BRUTE, "problems/p/problem.json": { tolerance: 1e6 } }, /^Check the tolerance/],
  ["hold", { ...cases(), "problems/p/brute.js": "console.log(0);" }, /^Mend the broken program/],
])("the advice is %s, with exit status 0: %#", async (kind, files, text) => {
  expect(await adviceAfterFew(doubling(files), "p")).toEqual([0, kind, expect.stringMatching(text)]);
});

test("a failure is held, and --quick, which skips the search that finds it, proves nothing", async () => {
  const own = doubling({ ...cases(), ...BRUTE, "problems/p/solution.js": "console.log(42);" });
  expect(await adviceOf(own, "p", "--quick")).toEqual([
    0,
    "unproven",
    expect.stringContaining("search was skipped"),
  ]);
  expect(await adviceOf(own, "p")).toEqual([1, "hold", expect.stringMatching(/^Do not submit/)]);
});

test("the last line on screen is the advice", async () => {
  const { stdout } = await doubling().run(["bundle", "p"]);
  expect(stdout.trimEnd().split("\n").at(-1)).toMatch(/^Answers unchecked/);
});

test.each([
  ["--quick", DOUBLE, true],
  ["--quick", "console.log(0);", false],
  ["--copy", "console.log(0);", true],
])("bundle %s of %s copies: %s", async (flag, solution, isCopied) => {
  const own = doubling({ "problems/p/solution.js": solution });
  const { stdout } = await own.run(["bundle", "p", flag], { env: { PATH: "" } });
  expect(stdout.includes("No clipboard could be reached")).toBe(isCopied);
});

const pasted = () =>
  folder({
    "problems/1000/solution.js": "console.log(42);",
    "fixtures/1000/1.in": "21",
    "fixtures/1000/1.out": "42",
  });

test("a catalogue that has moved is named, with the cure", async () => {
  rmSync(usingCatalog().catalog.path("testcase"), { recursive: true });
  expect(await adviceOf(pasted(), "1000")).toEqual([
    0,
    "unproven",
    expect.stringMatching(/no longer in .*: tsjudge catalog /),
  ]);
});

test("so is a missing compiler", async () => {
  const programs = {
    "correct_a.js": undefined,
    "generator_a.js": undefined,
    "correct_a.cpp": "",
    "generator_a.cpp": "",
  };
  usingCatalog({ 1000: doublingEntry(programs) });
  vi.stubEnv("PATH", "");
  expect(await adviceOf(pasted(), "1000")).toEqual([
    0,
    "unproven",
    expect.stringContaining("To get one, run"),
  ]);
});

test("so is a catalogue's generator that does not build", async () => {
  usingCatalog({ 1000: doublingEntry({ "singlegen_large.js": "(" }) });
  const own = pasted().write({ "problems/1000/solution.js": DOUBLE });
  expect(await adviceAfterFew(own, "1000")).toEqual([
    0,
    "unproven",
    expect.stringMatching(/^Limits untried.*singlegen_large\.js does not compile/),
  ]);
});
