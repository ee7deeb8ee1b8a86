import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script as VmScript, createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { Folder } from "../../../scripts/testing/command.ts";
import { builtScript } from "../../base/files/paths.ts";
import { Script } from "../../running/compile/script.ts";
import { addChecks } from "./checks.ts";
import { Editor } from "./editor.ts";
import { failureOf, findingsFrom } from "./findings.ts";
import type { Sighting } from "./sighting.ts";
import { sifted } from "./sift.ts";

const folder = new Folder();
afterAll(folder.remove);
const runtime = new VmScript(
  `(require, process, module) => {${readFileSync(builtScript("checks.cjs"), "utf8")}}`,
);
const require = createRequire(import.meta.url);

/** Runs a script in a context of its own. */
function run(code, withRuntime = false) {
  const printed: string[] = [];
  const sightings: Sighting[] = [];
  const context = createContext({
    console: { log: (...values) => printed.push(values.map(String).join(" ")) },
  });
  const fs = { appendFileSync: (_, line) => sightings.push(JSON.parse(line)) };
  if (withRuntime)
    runtime.runInContext(context)((name) => (name.endsWith("fs") ? fs : require(name)), process, {});
  try {
    runInContext(code, context);
  } catch (error) {
    printed.push(`threw ${(error as Error).name}`);
  }
  return { printed, sightings };
}

function parses(source) {
  try {
    return Boolean(parse(source, { ecmaVersion: "latest" }));
  } catch {
    return false;
  }
}

function checked(source) {
  const file = folder.path("a.js");
  writeFileSync(file, source);
  const editor = new Editor(
    new Script({ code: source, toSource: (line, column) => ({ file, line, column }) }),
  );
  addChecks(editor);
  const { printed, sightings } = run(editor.edits.toString(), true);
  return { printed, seen: sightings.map((each) => ({ ...each, at: editor.sites[each.site] })) };
}

function findings(source, hasFailed = false) {
  const { printed, seen } = checked(source);
  const attempt = {
    name: "1",
    testCase: { name: "1", input: { text: "" } },
    verdict: "WA" as const,
    cpuMs: 0,
    wallMs: 0,
    memoryKb: 0,
    output: printed.join("\n"),
  };
  return sifted(findingsFrom(seen, hasFailed ? failureOf(attempt) : undefined));
}

describe("a checked program does what the program does", () => {
  test.each([
    "var a = [1], i = 0\na[i]++\n[5].forEach(x => console.log(x, a))",
    "var a = [1], i = 0\n++a[i]\nconsole.log(a)",
    "function f(a) { return-a*2 } function g(a) { return+a } console.log(f(2), g('3'))",
    "var x = 1; x += () => {}\n(console.log(x))",
    "var x = 1; x += (x = 5) * x; console.log(x)",
    "var a = [0, 1, 2], i = 0; a[i++] += a[i++] += a[i++]; console.log(a, i)",
    "var a = [0, 0]; a[0, 1] = 7; a[a[0]++] += 2; console.log(a)",
    "var s = 'abc'; s[0] = 'x'; s.n += 1; Object.freeze(s = [1])[0]++; console.log(s)",
    "'use strict'; var s = Object.freeze([1]); s[0] += 1; console.log(s)",
    "made = 1; made *= 3; console.log(made); unknown += 1",
    "var o = { get x() { console.log('get'); return 1 }, set x(v) { console.log('set', v) } }; o.x += 1; o.x++; o['x'] = 5",
    "var o; console.log(o?.a.b.sort().length, o?.[1].toFixed(2), o?.trim().split(' ').map(Number))",
    "var o = { sort() { return this.n }, n: 4, fill(x) { return x }, shift() { return this.n } }; console.log(o.sort(), o.fill({}), (o.shift)())",
    "a: for (var i = 0, n = 1 + 2; i < n; i += 1) { for (var k in { p: 1 }) if (i * 2 > 1) break a; else continue a } console.log(i)",
    "console.log(2n ** 64n * 3n % 7n << 70n, 5n > 4, Number(2n ** 60n + 1n)); 1n + 1",
    "class A { #n = 1 + 1\n static k = 2 * 2\n m() { this.#n += 2; return this.#n++ * A.k } } console.log(new A().m())",
    "class A { get v() { return 2 } } class B extends A { m() { super.v += 1; super.v++; return super.v * 2 } } console.log(new B().m())",
    "function* g() { var a = [1]; a[yield 1] += (yield 2) * (yield 3); return a } var i = g(); i.next(); i.next(0); i.next(4); console.log(i.next(5).value)",
    "with ({ get x() { console.log('read'); return 2 }, set x(v) {} }) x += x * 2",
    "var a = [1, 2]; [a[0], a[1]] = [a[1] * 2, a[0]]; for (a.length of [1]); delete a.foo; console.log(a, typeof a.bar)",
    "var a = [0]; a[0] ||= 4; a[0] &&= a[0] ** 2; a[1] ??= -(2 ** 2); (a[0]) += 1; (a[0])++; console.log(a)",
    "function f(Number, Math) { return [Number('1'), ['2'].map(Number), Math.pow(2, 3)] } console.log(f((x) => x + '!', { pow: () => 'mine' }))",
    "console.log(['1', '2', '3'].map(parseInt), parseInt('12', 10,), Math.pow(2, /* , */ 3,), Math.max(...[1, 2], 0), `${1 + 2}`)",
    "var x = 6 /* * */ * // +\n 7; console.log(x, { 1e18: 1, x }[1e18], 1e21.toFixed(1), new Int8Array([200], ), new Date(0).getTime())",
    "var a = new Proxy([3, 1], { get: (t, k) => (console.log(String(k)), t[k]) }); a.sort(); a.fill({}); a.shift()",
    "var v = { valueOf() { console.log('v'); return 2 ** 40 } }; console.log(v * v, v >> 1, v < v, ~~v, +v); new Int32Array(1)[0] = v",
    "Number.MAX_VALUE = 1; Number.MAX_VALUE++; for (Number.MAX_VALUE of [1]); console.log(delete Number.MAX_VALUE, Number.MAX_VALUE)",
  ])("%s", (source) => {
    const { printed } = run(source);
    expect(printed).not.toContain("threw SyntaxError");
    expect(checked(source).printed).toEqual(printed);
  });

  const PRELUDE = `
    var x = 3, y = 2 ** 53, u, big = 5n, text = "10", list = [10, 9, 2 ** 31], typed = new Int8Array(3);
    var loud = { valueOf() { console.log("valueOf"); return ticks++ } }, ticks = 0;
    var o = { get p() { console.log("get"); return list[1]-- }, set p(v) { console.log("set", v) }, q: 1 };
    function f(v) { console.log("f", typeof v); list[0] += 1; return v }`;
  const oneOf = (words) => fc.constantFrom(...words.split(" "));
  const join = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((all) => all.join(""));
  const ARITHMETIC = "+ - * / % & | ^ >> >>>";
  const { expression } = fc.letrec((tie) => {
    const inner = join("(", tie("expression"), ")");
    const target = fc.oneof(
      oneOf("x y u text o.p o.q f(o).p"),
      join(oneOf("list typed text f(list)"), "[", inner, " % 4]"),
    );
    const simple = oneOf('x y u big text loud list typed o.p 0 1 31 0.5 1e18 "9" null u?.p.q list.lenght');
    return {
      expression: fc.oneof(
        { maxDepth: 4, depthSize: "medium" },
        simple,
        join(inner, oneOf(`${ARITHMETIC} < <= > >= === && ?? ,`), inner),
        join(simple, " ", oneOf(ARITHMETIC), " ", simple, " ", oneOf("* + <"), " ", inner),
        join(oneOf("list o text"), "[", inner, "]"),
        join(inner, oneOf("** <<"), oneOf("2 31 40")),
        join(target, oneOf("= += -= *= %= ^= >>= ||="), tie("expression")),
        join(target, oneOf("++ --")),
        join(oneOf("++ --"), target),
        join(
          oneOf("+ - ~~ ! f Number parseInt Math.abs Int8Array.from list.fill typed.fill list.push"),
          inner,
        ),
        join(oneOf("Math.pow( Math.max("), inner, ",", inner, ")"),
        join(inner, oneOf(". ?."), oneOf('sort() toFixed(1) trim() split("") map(Number) shift() length')),
      ),
    };
  });

  test("on random programs", () => {
    const statement = fc.oneof(join("console.log(", expression, ")"), expression).filter(parses);
    const guarded = join("try {", statement, oneOf("\n ;"), statement, "} catch (e) { console.log(e.name) }");
    const program = join(
      fc.constantFrom("", '"use strict";'),
      PRELUDE,
      fc.array(guarded, { minLength: 6 }).map((all) => all.join("\n")),
      "\nconsole.log(x, y, u, text, list, typed, o.q)",
    );
    fc.assert(
      fc.property(program, (source) => {
        fc.pre(parses(source));
        expect(checked(source).printed).toEqual(run(source).printed);
      }),
      { numRuns: 100 },
    );
  });
});

describe("a trap is named", () => {
  test.each([
    [
      "var a = 999999999, b = a - 1; a * b % 7",
      "inexact-integer",
      /999999997000000000 and not 999999997000000002. Multiply as BigInt/,
    ],
    ["var n = 60; Math.pow(2, n) - 1", "inexact-integer", /1152921504606846976 - 1 .* use BigInt/],
    ["var n = 35; 3 ** n % 7", "inexact-integer", /Square and multiply/],
    ["var s = [0]; for (var i = 0; i < 99; i++) s[0] += 1e14 + 1", "inexact-integer", /take % at each step/],
    ["var n = 999999937; n * (n + 2) / 2", "inexact-integer", /BigInt/],
    ["'1 9007199254740993'.split(' ').map(Number)", "inexact-parse", /became 9007199254740992/],
    ["+'9007199254740993'", "inexact-parse", /BigInt\(text\)/],
    ["var n = 1e12; n >>= 1", "bits-cut", /1000000000000 >> 1 gave -363689984 and not 500000000000/],
    ["var seed = 1e9 + 1; seed = (seed * 1103515245) % 2147483647", "inexact-integer", /Multiply as BigInt/],
    ...["% 30", "- 1", "* 1", "/ 2", "& 1", ">= 1111111111111111111111"].map((rest) => [
      `var text = '1111111111111111111110'; text ${rest}`,
      "inexact-parse",
      /^"1111111111111111111110" is past/,
    ]),
    ["+'7'.repeat(100000)", "inexact-parse", /^"7{40}…" is past 2\^53, so as a number it became Infinity/],
    [
      "var a = [1, 2], n = a.length\n[a[0], a[1]] = [a[1], a[0]]",
      "continued-line",
      /continues the one before/,
    ],
    ["{\r\n  var n = String(1)\r\n  (() => {})()\r\n}", "continued-line", /semicolon/],
    ["var word = 'ab'; word[0] = 'A'", "string-store", /store into `word\[0\]` was ignored/],
    ["var seen = {}, w = 'constructor'; if (!seen[w]);", "inherited-key", /"constructor".*Use a Map/],
    ["var n = {}, w = 'valueOf'; n[w] = (n[w] || 0) + 1", "inherited-key", /"valueOf"/],
    ["var k = 40; 1 << k", "bits-cut", /gave 256 and not 1099511627776/],
    ["var lo = 2e9, hi = 2e9; (lo + hi) >> 1", "bits-cut", /Math.floor/],
    ["var a = 1e10; (a / 2) | 0", "bits-cut", /Math.trunc/],
    ["var a = 1e10; ~~(a / 2)", "bits-cut", /Math.trunc/],
    [
      "var t = new Int32Array(1); t[0] = 2e9; t[0] += 2e9",
      "store-cut",
      /4000000000 does not fit this Int32Array, which stored -294967296/,
    ],
    ["var t = Uint8Array.of(255); t[0]++", "store-cut", /256 does not fit/],
    ["new Int32Array(2).fill(Infinity)", "store-cut", /stored 0/],
    ["Int32Array.from(['1', '3000000000'], Number)", "store-cut", /3000000000/],
    ["var g = Array(3).fill([]); g[0].push(1)", "shared-rows", /Every row is the same one/],
    ["var g = Array(3).fill({ n: 0 }); g[0].n++", "shared-rows", /all 3 places/],
    ["[10, 9].sort()", "sorted-as-text", /10 came before 9/],
    ["'9 10'.split(' ').sort()", "sorted-as-text", /"10" came before "9"/],
    ["[2, 1].sort((a, b) => a > b)", "boolean-comparator", /Return a - b/],
    ["var [a, b] = '9 10'.split(' '); a < b", "compared-as-text", /"9" < "10"/],
    ["var dp = [1]; dp[1] = dp[0] + dp[-1]", "nan", /`dp\[-1\]` was undefined/],
    ["var dp = [], n = 1; n *= (dp[0])", "nan", /`dp\[0\]` was undefined.*Check the index/],
    ["var dp = []; Math.max(1, dp[0])", "nan", /`dp\[0\]` was undefined/],
    ["var count = {}; count['a']++", "nan", /`count\['a'\]` held no number/],
    ["var n = new Set().length + 1", "nan", /`new Set\(\).length` was undefined/],
    ["'1\\n2'.split('\\r\\n')", "split-crlf", /LF/],
  ])("%s", (source, kind, message) => {
    expect(findings(source)).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
  });

  test("with the library only for a solution that imports it, after the plain fix", () => {
    const { seen } = checked("var a = 999999999; a * a % 7");
    const wordsFor = (file) => findingsFrom(seen, undefined, [file])[0].message;
    expect(wordsFor("/w/problems/lib/heap.ts")).toMatch(/BigInt.*mulMod/);
    expect(wordsFor("/w/problems/p/solution.ts")).not.toContain("lib/");
  });

  test.each([
    ["console.log(2 ** 53 + 1)", "inexact-integer", /not 9007199254740993/],
    ["console.log(['1', '2'].map(parseInt))", "nan", /radix/],
    ["var a = 3e9; console.log(a ^ 1)", "bits-cut", /not 3000000001/],
    ["var n = 0; console.log(n / n)", "nan", /0 \/ 0/],
    ["var a = []; console.log(a[0])", "undefined", /`a\[0\]` was undefined/],
    ["var a = [], print = console.log; print(a[0])", "undefined", /`a\[0\]` was undefined/],
    ["var a = []; a[0] < 1", "undefined", /always false/],
    ["var t = new Int32Array(2); t[2] = 1", "store-outside", /index 2 .* length 2/],
  ])("only on a failure: %s", (source, kind, message) => {
    expect(findings(source)).toEqual([]);
    expect(findings(source, true)).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
  });

  test("at its line, unless a comment silences that", () => {
    const source =
      "[10, 9].sort() // tsjudge-ignore\n// tsjudge-ignore: phone numbers\n;[10, 9].sort() // tsjudge-ignore\n;[10, 9]\n  .sort()";
    expect(findings(source).map(({ place }) => place.line)).toEqual([5]);
    expect(findings("// tsjudge-ignore\n[10, 9].sort()")).toEqual([]);
  });
});

test.each([
  "var h = 0; for (var c = 0; c < 99; c++) h = (h * 31 + c) | 0",
  "var h = 2166136261; for (var c = 0; c < 99; c++) { h ^= c; h = (h * 16777619) >>> 0 }",
  "var h = 2166136261; for (var c = 0; c < 99; c++) h = Math.imul(h ^ c, 16777619)",
  "var h = 0; for (var c = 0; c < 99; c++) { h = (h << 5) - h + c; h = h & h }",
  "var x = 88172645; for (var i = 0; i < 99; i++) { x ^= x << 13; x ^= x >> 17; x ^= x << 5 }",
  "var seen = {}, f = { a: String }; for (var w of ['a', 'b']) { if (!seen[w]) seen[w] = f[w]; [seen[w], f[w]] = [1, 2] }",
  "'123456789012345678901' > 5; '12' % 5",
  "var s = 1; for (var i = 0; i < 99; i++) s = (s * 1103515245 + 12345) & 0x7fffffff",
  "var bits = new Uint32Array(2); for (var i = 0; i < 64; i++) bits[i >> 5] |= 1 << (i & 31); bits[0] &= ~(1 << 31); bits[1] & (1 << 31)",
  "var t = new Uint32Array(1), x = 123456789; t[0] = x * 1000 >>> 0; t.fill(-1)",
  "var t = new Int32Array(1); t[0] = 7 / 2",
  "var n = 1e12 + 1; n & 1; n % 2; 2 ** 40 * 2 ** 20; var big = 1e9; big * big",
  "var d = Infinity, w = 7; d + w; d - w < d; Math.min(d, w)",
  "var INF = 1e18, w = 7; INF + w; INF + INF + w; -INF + w",
  "var d = Array(2).fill(Number.MAX_SAFE_INTEGER), w = 6; d[0] + w; d[0] + d[1] + w",
  "var INF = 2 ** 63 - 1, w = 7; INF + w",
  "var x = 999999937, n = 1e12; Math.sqrt(x * x + x * x); x * x <= n",
  "var count = {}; count.a = count.a + 1 || 1; count['b'] = ++count['b'] || 1; count['c'] = ~~count['c'] + 1",
  "var g = Array(3).fill([]).map(() => []); g[0].push(1)",
  "var g = Array(2).fill([]); g[0] = [1]; g[1].push(2)",
  "[3, 1, 2].sort(); ['b', 'a', '10', '9'].sort(); ['010', '09'].sort(); '9' < 'a'; '2' < '3'",
  "[2n ** 70n + 1n, 1n].sort((a, b) => Number(a - b))",
  "'push 1'.split(' ').map(Number); isNaN(+'x')",
  "var o = {}; if (o.size === undefined && !o.seen) o.next ?? 1",
  "var a = [1, 2], n = a.map(String)\n  [0];\n[a[0], a[1]] = [a[1], a[0]]\n;[n] = a; String(\n(n))",
])("an idiom stays quiet, even on a failure: %s", (source) => {
  expect(findings(source, true)).toEqual([]);
});
