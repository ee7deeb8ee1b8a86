import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";
import { inspect } from "./inspect.ts";
import { makeSubmission } from "./submission.ts";

/** Each line of `lines` is the body of a function of its own, and of that line in the file. */
async function inspecting(lines, judge, extension = "js") {
  const items = extension === "ts" ? "items: number[]" : "items";
  const source = lines.map((code) => `process.on("never", (${items}) => { ${code} });\n`).join("");
  const workspace = folder({ [`solution.${extension}`]: source });
  const problem = { settings: { judge }, workspace };
  const submission = await makeSubmission(problem, workspace.path(`solution.${extension}`));
  const { objections, findings } = inspect(problem, submission);
  const listed = (accounts) => accounts.map(({ place, message }) => `${place?.line}: ${message}`);
  return { objections: listed(objections), findings: listed(findings) };
}

const onLine = (line, text) => expect.stringMatching(new RegExp(`^${line}: .*${text}`));

test.each([
  ["items.toSorted();", "boj", "toSorted does not exist in BOJ's Node 16.13.1"],
  ['items["at"](-1);', "codeforces", "at does not"],
  ['const key = "at"; items[key](-1);', "codeforces", "at does not"],
  ["items?.at(-1);", "codeforces", "at does not"],
  ["process.argv.at(-1);", "codeforces", "at does not"],
  ["undeclared = [1]; undeclared.at(-1);", "codeforces", "at does not"],
  ["structuredClone(items);", "boj", "structuredClone"],
  ["items.map(structuredClone);", "boj", "structuredClone"],
  ["Object.groupBy(items, String);", "dmoj", "Object.groupBy"],
  ["new Map().keys().map(String);", "dmoj", "iterator's map"],
  ["const keys = new Map().keys(); keys.filter(String);", "dmoj", "iterator's filter"],
  ["function* count() {} count().take(1);", "dmoj", "iterator's take"],
  ['require("node:readline/promises");', "boj", "readline/promises"],
  ["/a/v.test(items);", "boj", "flag v"],
  ['new RegExp("a", "d");', "codeforces", "flag d"],
  ["require(items[0]);", "boj", "cannot be inlined"],

  // A test of something else, or one that comes too late, is no guard.
  ["const event = { at: 1 }; if (event.at) items.at(-1);", "codeforces", "at does not"],
  ['structuredClone(items); if (typeof structuredClone === "undefined");', "boj", "structuredClone"],
  ["if (structuredClone) items = [];", "boj", "structuredClone"],
  ["try { items.toSorted(); } catch {}", "boj", "toSorted"],

  ["process.stdin.toArray();", "boj", "stdin.toArray"],
  ["const { stdin } = process; stdin.map(String);", "boj", "stdin.map"],
  ['require("fs").createReadStream("x").forEach(String);', "boj", "forEach"],
  ["items.toArray();", "boj", "toArray"],

  ["const g = globalThis; g.structuredClone(items);", "boj", "structuredClone"],
  ["let g; g = global; const { Object: O } = g; O.groupBy(items);", "boj", "Object.groupBy"],
  ["{ const structuredClone = 1; } structuredClone(items);", "boj", "structuredClone"],

  ["const { toSorted } = Array.prototype; toSorted.call(items);", "boj", "toSorted"],
  ["const { toSorted: sorted } = []; sorted.apply(items);", "boj", "toSorted"],
  ["const { prototype: { findLast } } = Array; Reflect.apply(findLast, items, []);", "boj", "findLast"],
  ['const { styleText } = require("util"); styleText();', "boj", "styleText"],

  ['require("fs").writeSync(1, items, { length: 2 });', "boj", "fs.writeSync with an object as argument 3"],
  [
    'const { write } = require("fs"), options = {}; write(1, items, options, String);',
    "boj",
    "fs.write with",
  ],
])("%s is refused for %s", async (code, judge, message) => {
  expect(await inspecting([code], judge)).toEqual({ objections: [onLine(1, message)], findings: [] });
});

test.each([
  ["items.at(-1);", "boj"],
  ["items.findLast(Boolean); process.stdin.toArray();", "kattis"],
  ['items.toSorted(); require("fs").writeSync(1, items, {});', "atcoder"],
  ['require("fs").writeSync(1, items, 0, 2);', "boj"],
  ["const own = { at: (n) => n }; own.at(1);", "codeforces"],
  ["Array.prototype.at ??= function (n) { return this[n]; }; items.at(0);", "codeforces"],
  ["const structuredClone = (x) => x; structuredClone(Object.keys(items).map(String));", "boj"],
  ["globalThis.structuredClone = (x) => x; structuredClone(items);", "boj"],
  ["const { toSorted } = Array.prototype; const has = typeof structuredClone;", "boj"],
  ["function unused() { unused(items.toSorted()); }", "boj"],
  ["const sets = () => ({ union() {} }); sets().union(1, 2);", "boj"],
  ["const a = b, b = a; a.b();", "boj"],
  ['console.log(require("fs").readFileSync("/dev/stdin")); process.exit();', "boj"],
])("%s is fine on %s", async (code, judge) => {
  expect(await inspecting([code], judge)).toEqual({ objections: [], findings: [] });
});

test.each([
  ['if (typeof structuredClone === "function") structuredClone(items);', "boj", "tests for it"],
  [
    'const has = typeof structuredClone !== "undefined"; has && structuredClone(items);',
    "boj",
    "tests for it",
  ],
  ["if (!Array.prototype.toSorted) return; items.toSorted();", "boj", "tests for it"],
  ["items.at ? items.at(-1) : 0;", "codeforces", "tests for it"],
  ["if (items.findLast) items = []; items.findLast(Boolean);", "boj", "tests for it"],
  ["items.at?.(-1);", "codeforces", "tests for it"],
  ["try { require(items[0]); } catch {}", "boj", "cannot be inlined"],
  ['require("fs").readFileSync("/dev/stdin");', "codeforces", "runs on Windows"],
  ["console.log(items); process.exit();", "dmoj", "short where it is a pipe"],
  ["new WebAssembly.Memory({});", "dmoj", "address space"],
  ['require("fs");', "programmers", "leaves a require"],
])("%s is a warning on %s", async (code, judge, message) => {
  expect(await inspecting([code], judge)).toEqual({ objections: [], findings: [onLine(1, message)] });
});

test("a call that may be of one's own method is a warning", async () => {
  const lines = [
    "class Heap { at() {} } const heap = new Heap(); heap.at(); new Heap().at();",
    "items.at(0);",
    "items.with(0, 1).map((item) => item);",
  ];
  expect(await inspecting(lines, "codeforces", "ts")).toEqual({
    objections: [onLine(3, "with does")],
    findings: [onLine(2, "at does not exist.*your own method")],
  });
});

test("a submission over the source limit is refused", async () => {
  const { objections } = await inspecting([`return "${"x".repeat(70_000)}";`], "codeforces");
  expect(objections).toEqual([expect.stringContaining("over Codeforces's source limit")]);
});

test.each([
  ["14681", 1],
  ["14682", 0],
])("/dev/stdin on BOJ %s gets %i warnings", async (id, count) => {
  const workspace = folder({ "solution.js": 'require("fs").readFileSync("/dev/stdin");' });
  const problem = { id, settings: {}, workspace };
  const { findings } = inspect(problem, await makeSubmission(problem, workspace.path("solution.js")));
  expect(findings.map(({ kind }) => kind)).toEqual(Array(count).fill("dev-stdin"));
});
