import { expect, test } from "vitest";
import {
  FIB,
  FLOOD_FILL,
  MEMO_FIB,
  NO_BASE_CASE,
  explain,
  explainCode,
  queens,
} from "../../../scripts/testing/explained.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

/** Each grid's rows, by its name, as they are at a step. */
const gridsAt = ({ grids }, position = Infinity) =>
  Object.fromEntries(
    grids.map(({ name, changes }) => {
      const rows = [];
      for (const [step, y, x, text] of changes) if (step <= position) (rows[y] ??= [])[x] = text;
      return [name, rows.map((row) => row.join(""))];
    }),
  );
const marked = ({ calls }) =>
  calls.filter(({ repeat, reused }) => repeat || reused).map(({ label }) => label);

const FORMS = [
  [
    "const arrow = (n) => (n ? n * arrow(n - 1) : 1); const idle = () => 0; arrow(1 + idle());",
    "0 arrow(1) → 1",
    "1 arrow(0) → 1",
  ],
  [
    "class T { #go(n) { if (n) return this.#go(n - 1) } run() { this.#go(1) } } new T().run();",
    "0 go(1)",
    "1 go(0)",
  ],
  [
    "function even(n){return n===0||odd(n-1)}function odd(n){'use strict';return n!==0&&even(n-1)}even(2);",
    "0 even(2) → true",
    "1 odd(1) → true",
    "2 even(0) → true",
  ],
  [
    "function walk({ id, kids = [] }) { kids.forEach((kid) => walk(kid)); } walk({ id: 'a', kids: [{ id: 'b' }] });",
    '0 walk("a", [{id: "b"}])',
    '1 walk("b", [])',
  ],
  [
    "const logged = (g) => (n) => g(n); const w = logged((n) => n && w(n - 1)); w(1);",
    "0 w(1) → 0",
    "1 w(0) → 0",
  ],
  ["function* down(n) { yield n; if (n) yield* down(n - 1); } [...down(1)];", "0 down(1)", "1 down(0)"],
  [
    "function c(n) { if (!n) throw 1; try { c(n - 1); } catch { return -0; } } c(1);",
    "0 c(1) → 0",
    "1 c(0) ✗",
  ],
  ["function o(n) { n?.a().b(); if (n === null)return; else(o)(null) } o();", "0 o(undefined)", "1 o(null)"],
  [
    "function s(...r) { return r.length && s(...r.slice((0, 1))); } s((0, 7));",
    "0 s([7]) → 0",
    "1 s([]) → 0",
  ],
  ["function l(n) { const t = [[n]]; return n ? l(t[0][0] - 1) : 2n; } l(1);", "0 l(1) → 2n", "1 l(0) → 2n"],
  [
    "async function a(n) { if (n) await a(n - 1); return n; } if (require.main === module) a(1);",
    "0 a(1) → 1",
    "1 a(0) → 0",
  ],
];

test("finds recursion in every form that a function takes", async () => {
  const { status, outline } = await explainCode(FORMS.map(([code]) => code).join("\n"));
  expect([status, ...outline]).toEqual([0, ...FORMS.flatMap(([, ...calls]) => calls)]);
});

test("each step has the line that called or returned, and what it printed by any means", async () => {
  const code = `import { print } from "../lib/writer.ts";
const say = console.log;
function f(n: number): number {
  print("가", n);
  if (n) f(n - 1);
  say("z", n);
  return n;
}
f(1);`;
  const { trace, stdout } = await explainCode(code, { extension: "ts" });
  expect(
    trace.steps.slice(1, -1).map((step) => [step.kind, step.call, step.site?.line, step.printed]),
  ).toEqual([
    ["call", 0, 9, undefined],
    ["print", 0, undefined, "가 1\n"],
    ["call", 1, 5, undefined],
    ["print", 1, undefined, "가 0\nz 0\n"],
    ["return", 1, 7, undefined],
    ["print", 0, undefined, "z 1\n"],
    ["return", 0, 7, undefined],
  ]);
  expect(stdout).toContain("2. Print “가 1”\n  3. Call f(0)\n  4. Print “가 0 ↵ z 0”\n");
});

test("a crash keeps the calls so far, and its place", async () => {
  const { status, trace, outline, stdout } = await explainCode(
    "\nconst f = (n) => n ? f(n - 1) : null.x;\nf(1);",
  );
  expect([status, outline]).toEqual([1, ["0 f(1) ✗", "1 f(0) ✗"]]);
  expect(trace.failure).toMatchObject({ verdict: "RE", site: { source: 0, line: 2 } });
  expect(stdout).toMatch(/error: RE: .*solution\.js:2:\d+: TypeError/);
});

test("a missing base case is told as such, with the arguments running away", async () => {
  const { status, stdout, outline } = await explainCode(NO_BASE_CASE);
  expect([status, outline[0], outline[50]]).toEqual([1, "0 fib(5)", "50 fib(-45)"]);
  expect(stdout).toMatch(/RE: .*solution\.js:2:1: fib never stops: a base case is missing/);
  expect(stdout).toMatch(/fib\(5\) → fib\(4\) → .* → … → fib\(-9\d\)/);
  expect(stdout).not.toMatch(/TLE|was cut/);
});

test("counts repeated calls, in Korean too", async () => {
  const { stdout, trace } = await explainCode(`${FIB}fib(10);`, { env: { LANG: "ko_KR.UTF-8" } });
  const threes = trace.calls.filter(({ label }) => label === "fib(3)");
  expect(threes.map(({ repeat }) => repeat)).toEqual(
    threes.map((_, index) => ({ nth: index + 1, times: 21 })),
  );
  expect(stdout).toContain("fib(3)의 값을 21번 계산했습니다. 호출 109번 중 99번이");
});

test("a memo's hits are reused, not repeated, and the terminal keeps true nesting at any depth", async () => {
  const { stdout, trace } = await explainCode(`${MEMO_FIB}fib(60);`);
  const reused = trace.calls.filter((call) => call.reused).map(({ label }) => label);
  expect(reused).toEqual(Array.from({ length: 56 }, (_, index) => `fib(${index + 3})`));
  expect(stdout).not.toContain("memoisation");
  const rows = [...stdout.matchAll(/^(?:\(\+(\d+) levels\) )?([│├└─ ]*)fib\(\d+\) →/gm)];
  expect(rows.map(([, skipped = 0, indent]) => Number(skipped) + indent.length / 3)).toEqual(
    trace.calls.map(({ depth }) => depth),
  );
});

test("a search that prints, stores, or fails over state of its own is not told to memoise", async () => {
  const leaves = {
    prints: "console.log(chosen.join())",
    pushes: "found.push(chosen.join())",
    helped: "note()",
  };
  const searches = Object.entries(leaves).map(
    ([name, leaf]) =>
      `const ${name} = (k) => (k === 3 ? (${leaf}, 1) : ${name}(k + 1) + ${name}(k + 1)); ${name}(0);`,
  );
  const { trace, stdout, outline } = await explainCode(`const chosen = [], found = [], used = [];
const note = () => { found[found.length] = 1; };
${searches.join("\n")}
function place(row) {
  return [0, 1, 2, 3].some((x) => !used.includes(x) && x !== row && (used.push(x), [place(row + 1), used.pop()][0]));
}
place(0);`);
  expect(trace.calls.filter(({ name }) => name in leaves)).toHaveLength(3 * 15);
  expect(outline.filter((call) => call === "2 place(2) → false").length).toBeGreaterThan(1);
  expect([marked(trace), stdout.includes("memoisation")]).toEqual([[], false]);
});

test("a visited check reuses nothing, but a Map and a memo that is handed down do", async () => {
  const { trace } = await explainCode(`const seen = [], known = new Map();
function walk(v) { if (seen[v]) return false; seen[v] = true; return v > 0 && (walk(v - 1) || walk(v - 1)); }
function ways(n) { if (!known.has(n)) known.set(n, n ? ways(n - 1) + ways(n - 1) : 1); return known.get(n); }
const twice = (n, memo) => (n ? (memo[n] ??= twice(n - 1, memo) + twice(n - 1, memo)) : 1);
walk(2), ways(2), twice(2, {});`);
  expect(marked(trace)).toEqual(["ways(1)", "twice(1, {1: 2})"]);
});

test("a runaway's calls are compared by their values, and a long list is seen to shrink", async () => {
  const code = "const sum = (a) => a[0] + sum(a.slice(1));\nsum(Array.from({ length: 20 }, (_, i) => i));";
  const { stdout } = await explainCode(code);
  expect(stdout).toMatch(
    /sum\(\[0, 1, .* → sum\(\[1, 2, .* → … → sum\(\[\]\)\n.*Return before the recursive/,
  );
});

test("a board is kept whole for each call, and goes by its name in the tree", async () => {
  const { trace, outline } = await explainCode(queens(4));
  expect(outline.slice(0, 2)).toEqual(["0 solve(board, 0) → 2", "1 solve(board, 1) → 0"]);
  const solved = [...trace.steps.entries()].filter(
    ([, { kind, call }]) => kind === "call" && trace.calls[call].depth === 4,
  );
  const boards = [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ];
  expect(solved.map(([position]) => gridsAt(trace, position).board)).toEqual(boards);
  const given = solved.map(([, { call }]) => JSON.parse(trace.snapshots[trace.calls[call].args[0]].text));
  expect(given.map((board) => board.map((row) => row.join("")))).toEqual(boards);
});

test("grids outside a function are followed too, and a call that depends on them is no repeat", async () => {
  const { trace, printed } = await explainCode(FLOOD_FILL);
  expect([gridsAt(trace, 1), gridsAt(trace, 2).seen, gridsAt(trace).seen]).toEqual([
    { map: ["110", "011"], seen: ["000", "000"] },
    ["100", "000"],
    ["110", "011"],
  ]);
  expect([trace.calls[1].cursor, printed, marked(trace)]).toEqual([[0, 1], "4\n", []]);
});

test("a grid is what is assigned to or indexed by parameters, by whatever helper, and nothing else", async () => {
  const { trace, stdout } = await explainCode(`const ways = [[0, 1], [1, 0]], huge = [Array(200).fill(0)];
class Land { cells = [[1, 1], [0, 1]]; at(y, x) { return this.cells[y]?.[x]; } }
const land = new Land(), paint = (target, y, x) => { target[y + 0][x] = 2; };
function fill(y, x) {
  if (land.at(y, x) !== 1) return;
  paint(land.cells, y, x);
  huge[0][x]++;
  for (let i = 0; i < 2; i++) fill(y + ways[i][0], x + ways[i][1]);
}
fill(0, 0);`);
  expect(gridsAt(trace)).toEqual({ "this.cells": ["22", "02"], huge: [] });
  expect(stdout).toContain("huge is not drawn, since it is over 128 × 128");
});

test("the library is traced only when asked, or for a variant that has no recursion of its own", async () => {
  const code = 'import { down } from "../lib/down.ts";\ndown(1);';
  const files = { "problems/lib/down.ts": "export const down = (n: number): number => n && down(n - 1);" };
  const explainWith = (options) => explainCode(code, { extension: "ts", files, ...options });
  expect(await explainWith({})).toMatchObject({
    outline: [],
    stdout: expect.stringContaining("Add --library"),
  });
  const calls = ["0 down(1) → 0", "1 down(0) → 0"];
  expect((await explainWith({ flags: ["--library"] })).outline).toEqual(calls);
  const variant = { "problems/p/variants/v.ts": code.replace("../", "../../") };
  expect((await explainWith({ files: { ...files, ...variant } })).outline).toEqual(calls);
});

test("a lone file takes piped input, and its page is written in the user's folder", async () => {
  const home = folder({
    "내 풀이.js": `${FIB}console.log(fib(Number(require("fs").readFileSync(0, "utf8"))));`,
  });
  const { status, stdout } = await home.run(["explain", "내 풀이.js"], { input: "4\n" });
  expect([status, home.list(".")]).toEqual([0, ["내 풀이.html", "내 풀이.js"]]);
  expect(stdout).toContain("fib(4) → 3\n├─ fib(3) → 2\n");
});

test("piped input comes before a problem's own, and one that failed before a sample", async () => {
  const workspace = doubling({
    "problems/p/solution.js": `const f = (n) => (n === 7 ? 0 : n && 2 + f(n - 1));
      console.log(f(Number(require("fs").readFileSync(0, "utf8"))));`,
    "fixtures/p/sample-1.in": "2\n",
    "fixtures/p/sample-1.out": "4\n",
    "fixtures/p/1.in": "1\n",
    "fixtures/p/1.out": "2\n",
  });
  const firstCall = async (input) =>
    /^f\(\d+\)/m.exec((await workspace.run(["explain", "p"], { input })).stdout)[0];
  expect([await firstCall(""), await firstCall("3\n")]).toEqual(["f(2)", "f(3)"]);
  workspace.write({ "fixtures/p/stress-1.in": "5\n", "fixtures/p/stress-1.out": "10\n" });
  expect(await firstCall("")).toBe("f(5)");
  workspace.write({
    "problems/p/cases.ts": "export default { random: () => [7] };",
    "problems/p/brute.js": DOUBLE,
  });
  expect((await workspace.run(["bundle", "p"])).status).toBe(1);
  expect(await firstCall("")).toBe("f(7)");
});

test("a function problem is traced through its call, and its result ends the output", async () => {
  const files = { "problems/p/problem.json": { function: "solution" }, "fixtures/p/1.in": "2\n" };
  const code =
    "function solution(n) {\n  console.log('at', n);\n  return n ? [n, ...solution(n - 1)] : [];\n}";
  expect(await explainCode(code, { files })).toMatchObject({
    status: 0,
    outline: ["0 solution(2) → [2, 1]", "1 solution(1) → [1]", "2 solution(0) → []"],
    printed: "at 2\nat 1\nat 0\n[2,1]\n",
  });
});

test("an interactive program is traced against its interactor, and its queries are all there", async () => {
  expect(await explain(["guess"], { input: "625\n" })).toMatchObject({
    status: 0,
    outline: ["0 search(1, 1000)", "1 search(501, 1000)", "2 search(501, 749)"],
    printed: "500\n750\n625\n",
  });
});

test("what cannot be explained is refused with its cause", async () => {
  const workspace = doubling({ "a.py": "print(1)" });
  expect((await workspace.run(["explain", "a.py"])).stderr).toContain("TypeScript and JavaScript only");
  expect((await workspace.run(["explain", "p", "nope"])).stderr).toContain('no variant "nope"');
  expect((await workspace.run(["explain", "a.py", "solution"])).stderr).toContain("a variant or a file");
});
