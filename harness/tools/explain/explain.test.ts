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
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const gridOf = ({ snapshots, rows }, snapshot) => snapshots[snapshot].grid.map((row) => rows[row].join(""));
const linesOf = (step) => step.sites.map(({ line }) => line);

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

test("each step has the line that called, printed or returned, and what it printed by any means", async () => {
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
  expect(trace.steps.slice(1, -1).map((step) => [step.kind, step.call, linesOf(step), step.printed])).toEqual(
    [
      ["call", 0, [9], undefined],
      ["print", 0, [4], "가 1\n"],
      ["call", 1, [5], undefined],
      ["print", 1, [4, 6], "가 0\nz 0\n"],
      ["return", 1, [7], undefined],
      ["print", 0, [6], "z 1\n"],
      ["return", 0, [7], undefined],
    ],
  );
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
  expect(stdout).toMatch(/fib\(5\) → fib\(4\) → .* → … → fib\(-\d{4,}\)/);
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

test("the hits of a memoize wrapper are shown, wherever it was written", async () => {
  const code = `import { memoize } from "../lib/memoize.ts";
const fib = memoize((n) => (n <= 2 ? 1 : fib(n - 1) + fib(n - 2)));
let down = (n) => n && down(n - 1);
down = memoize(down);
console.log(fib(4), down(1), down(1), fib.cache.size);`;
  const files = {
    "problems/lib/memoize.ts": `export function memoize(f) {
      const cache = new Map();
      return Object.assign((n) => (cache.has(n) || cache.set(n, f(n)), cache.get(n)), { cache });
    }`,
  };
  const { trace, printed } = await explainCode(code, { extension: "ts", files });
  expect(trace.calls.map(({ label, reused }) => label + (reused ? "!" : "")).join(" ")).toBe(
    "fib(4) fib(3) fib(2) fib(1) fib(2)! down(1) down(0) down(1)!",
  );
  expect(trace.steps.filter(({ kind }) => kind === "call").flatMap(linesOf)).toEqual([
    5, 2, 2, 2, 2, 5, 3, 5,
  ]);
  expect(printed).toBe("3 0 0 4\n");
});

test("a board is kept whole for each call, and goes by its name in the tree", async () => {
  const { trace, outline } = await explainCode(queens(4));
  expect(outline.slice(0, 2)).toEqual(["0 solve(board, 0) → 2", "1 solve(board, 1) → 0"]);
  expect(trace.calls.filter(({ depth }) => depth === 4).map(({ args }) => gridOf(trace, args[0]))).toEqual([
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
});

test("grids outside a function are followed too, and a call that depends on them is no repeat", async () => {
  const { trace, printed } = await explainCode(FLOOD_FILL);
  const gridsAt = (step) =>
    step.grids.map(({ name, snapshot, cursor }) => [name, gridOf(trace, snapshot), cursor]);
  expect(gridsAt(trace.steps[2])).toEqual([
    ["map", ["110", "011"], [0, 1]],
    ["seen", ["100", "000"], [0, 1]],
  ]);
  expect(gridsAt(trace.steps.at(-3))[1]).toEqual(["seen", ["110", "011"], [0, 0]]);
  expect([printed, trace.calls.filter(({ repeat, reused }) => repeat || reused)]).toEqual(["4\n", []]);
});

test("a search that always fails, over state of its own, is not told to memoise", async () => {
  const code = `const used = [];
function place(row) {
  return [0, 1, 2, 3].some((x) => !used.includes(x) && x !== row && (used.push(x), [place(row + 1), used.pop()][0]));
}
place(0);`;
  const { outline, trace } = await explainCode(code);
  expect(outline.filter((call) => call === "2 place(2) → false").length).toBeGreaterThan(1);
  expect(trace.calls.filter(({ repeat, reused }) => repeat || reused)).toEqual([]);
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
