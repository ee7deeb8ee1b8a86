import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";
import { makeSubmission } from "./submission.ts";

function submitting(name, source, settings = {}, files = {}) {
  const workspace = folder({ [`problems/p/${name}`]: source, ...files }).copy("problems/lib/debug.ts");
  return makeSubmission({ settings, workspace }, workspace.path(`problems/p/${name}`));
}

function printedBy(code) {
  const printed = [];
  runInNewContext(code, {
    console: { log: (value) => printed.push(value), error: () => printed.push("debug") },
  });
  return printed;
}

const COUNTER =
  "class Counter { static { console.log(1); } #value = 0; add() { this.#value++; } }\nnew Counter();\n";

test.each([
  ["solution.js", "atcoder", false],
  ["solution.ts", "boj", false],
  ["solution.js", "codeforces", true],
])("private fields of %s for %s are rewritten: %s", async (name, judge, isLowered) => {
  const { code } = await submitting(name, COUNTER, { judge });
  expect([code.includes("WeakMap"), code.includes("static {")]).toEqual([isLowered, !isLowered]);
});

test("a plain script is submitted as it stands, so a use before its declaration still throws", async () => {
  const { code } = await submitting("solution.js", "console.log(n); // why\r\nlet n = 1;");
  expect(code).toMatch(/^console\.log\(n\); \/\/ why\nlet n = 1;\n\/\/ Bundled/);
  expect(() => printedBy(code)).toThrow("before initialization");
});

test("Node 15.8 gets no node: prefix, which its require does not know", async () => {
  expect(
    (await submitting("solution.js", 'require("node:fs").readFileSync(0);', { judge: "codeforces" })).code,
  ).toContain('require("fs")');
});

test.each([
  'import { debug } from "../lib/debug.ts"; debug(costly());',
  'import { debug as log } from "../lib/debug"; if (Date) log(costly()); else log(log(costly()));',
  'import * as tools from "../lib/debug.ts"; [1].forEach(() => tools.debug(costly()));',
  'import { debug } from "../lib/debug.ts"; const log = debug; log(\n  costly(),\n); log.call(null, costly());',
  'import { show } from "./tools.ts"; Date && show?.(costly());',
  'const { debug: log } = require("../lib/debug.ts"); log(costly());',
  'const tools = require("../lib/debug.ts"); tools.debug(costly());',
  'import { debug } from "../lib/debug.ts"; [1].forEach(debug);',
])("debug is removed with its arguments: %s", async (source) => {
  const files = { "problems/p/tools.ts": 'export { debug as show } from "../lib/debug.ts";' };
  const { code } = await submitting("solution.ts", `${source}\nconsole.log(1);`, {}, files);
  expect(code).not.toMatch(/costly|console\.error/);
  expect(printedBy(code)).toEqual([1]);
});

test("a function of one's own called debug stays, and places still lead to the source", async () => {
  const source = `import { debug as log } from "../lib/debug.ts";
    function debug(value) { log(value); console.log(value); }
    log(1,
      2);
    { const log = debug; log(3); }
    debug(4);`;
  const { code, toSource } = await submitting("solution.ts", source);
  expect(printedBy(code)).toEqual([3, 4]);
  expect(code).not.toContain("debug.ts");
  const line = code.split("\n").findIndex((text) => text.endsWith("(4);")) + 1;
  expect(toSource(line, 1)).toMatchObject({ line: 6, column: 5 });
});

test.each([
  ["solution.ts", 'import { twice } from "./twice.ts";\nfunction solution(n: number) { return twice(n); }'],
  [
    "solution.ts",
    'import { twice } from "./twice.ts";\nexport default function solution(n: number) { return twice(n); }',
  ],
  [
    "solution.ts",
    'import { solution as other } from "./twice.ts";\nexport function solution(n: number) { return other(n); }',
  ],
  ["solution.js", "function solution(n) { return 2 * n; }\nmodule.exports = { solution };"],
  [
    "solution.js",
    'function solution(n) { return 2 * n; }\nif (typeof module !== "undefined") { exports.solution = solution; }',
  ],
])("a function is submitted bare: %s %s", async (name, source) => {
  const files = { "problems/p/twice.ts": "export const twice = (n) => 2 * n, solution = twice;" };
  const { code } = await submitting(name, source, { judge: "programmers" }, files);
  expect(code).not.toMatch(/require|export|module|tsjudgeKe/);
  expect(code).toMatch(/^function solution/m);
  expect(runInNewContext(`${code}solution(21)`)).toBe(42);
});
