import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Recorder } from "../../problem/inputs/choices.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import { TokenReader } from "../../problem/inputs/token-reader.ts";
import { searchTapes } from "../../verdict/stress/tape-search.ts";
import { ROOT, run } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { amended, draftCases } from "./draft.ts";
import { loadDraft } from "./try-out.ts";

const EXTREMES = ["uniform", "highest", "lowest", "rising", "falling"];

/** Several tests ask for the same draft. */
const drafted = new Map();

/** Samples are parted by " || ", and their lines by " / ". */
function draft(samples, ranges, more = {}) {
  const order = {
    inputs: samples
      .split(" || ")
      .map((lines, index) => ({ name: `${index + 1}.in`, text: `${lines.replace(/ \/ ?/g, "\n")}\n` })),
    words: ranges.split(" ").filter(Boolean),
    ...more,
  };
  const key = JSON.stringify(order);
  return drafted.get(key) ?? drafted.set(key, draftCases(order)).get(key);
}

const forFunction = (samples, ranges, more) => draft(samples, ranges, { parameters: [], ...more });

/** The extreme inputs by style, each as its lines of numbers. */
async function extremesOf(drafting, parse = (line) => line.split(" ").map(Number)) {
  const { random } = loadDraft((await drafting).code);
  const linesOf = (style) =>
    generateInput(random, { seed: "", style, growth: Infinity }).trimEnd().split("\n");
  return Object.fromEntries(EXTREMES.map((style) => [style, linesOf(style).map((line) => parse(line))]));
}

function refusalBy(validate, input) {
  try {
    const reader = new TokenReader(input);
    validate(reader);
    reader.requireEnd();
    return undefined;
  } catch (error) {
    return error.message;
  }
}

// A sample, its ranges and rules, something that the draft must say, and an input that it must refuse.
const SHAPES = [
  ["3 / 5 2 9", "N=1..2e5 A=-1e9..1e9", "io.ints(N, -1e9, 1e9)", "2 / 1 2 3"],
  ["3 2 / 1 2 7 / 2 3 4", "N=2..1e5 M=1..2e5 u=1..N v=1..N w=1..1e9", "io.rows(M,", "2 1 / 1 3 1"],
  ["2 3 / .#. / ##.", "H=1..1000 W=1..1000", 'io.grid(H, W, ".#")', "1 2 / ..."],
  ["abca", "S=1..1e6", 'io.word([1, 1_000_000, "S"], "a-z")', "a1"],
  ["3 / 5 / 2 / 9", "N=1..100 A=1..9", "io.rows(N, () => io.int(1, 9))", "1 / 10"],
  ["7 4", "a=1..1e18 b=-1e18..a", "io.bigint(-1_000_000_000_000_000_000n, a)", "1000000000000000001 1"],
  ["2 / 7 3", "N=1..9 A=1..2^63-1", "io.bigint(1n, 2n ** 63n - 1n)", "1 / 0"],
  ["2 3 / 1 0 1 / 0 0 1", "N=1..50 M=1..50 A=0..1", "io.grid(N, M, [0, 1])", "1 1 / 2"],
  ["3 2 / 1 0 1 / 0 0 1", "M=1..50 N=1..50 A=0..1", "io.grid(N, M, [0, 1])", "2 1 / 1"],
  ["2 3 / 101 / 001", "N=1..50 M=1..50", 'io.grid(N, M, "01")', "1 1 / 2"],
  [
    "3 3 / S.# / ..# / #.E || 1 3 / ES.",
    "H=1..50 W=1..50 grid:count=E grid:count=S",
    "count: { S: 1, E: 1 }",
    "1 3 / SSE",
  ],
  ["3 / 0 4 7 / 4 0 2 / 7 2 0", "N=1..50 D=0..9 D:symmetric", "symmetric: true", "2 / 0 1 / 2 0"],
  ["3 / i / no / more", "N=1..2e4 word=1..50", 'io.word([1, 50, "word"], "a-z")', "2 / a"],
  ["5 / abcab", "N=1..100", 'io.word(N, "a-z")', "2 / abc"],
  ["1011", "S=1..1e5 S:letters=01", '"01")', "2"],
  ["4 / 2 1 / 2 3 / 4 3", "N=2..1e5 u=1..N v=1..N", "io.tree(N)", "3 / 1 2 / 2 1"],
  ["3 / 0 1 / 0 2", "n=1..99 a=0..n-1 b=0..n-1", "fromZero: true", "2 / 1 2"],
  ["4 / 1 1 2", "N=2..99 P=1..N P:ordered", "io.parents(N, { ordered: true })", "2 / 2"],
  ["5 / -1 0 0 1 1", "N=1..50 P=-1..N-1 P:parents", "root: -1", "2 / -1 -1"],
  ["3 / 0 0 / 4 1 / -2 1", "N=1..99 x=-9..9 y=-9..9 x-y:distinct", "{ distinct: true }", "2 / 1 1 / 1 1"],
  ["5 2 / 4 2", "N=1..99 K=1..N A=1..N A:distinct", "io.ints(K, 1, N, { distinct: true })", "2 2 / 1 1"],
  ["012 / 0705 / 0", "S=1..30 repeats=1..9", 'io.until("0"', "12"],
  ["3 2 / 5 2 9 / 1 3 / 2 2", "N=1..1e5 Q=1..1e5 A=1..9 l=1..N r=l..N", "sorted: true", "2 1 / 1 1 / 2 1"],
  [
    "3 / 5 2 9 / 3 / 1 2 7 / 2 1 / 1 1 3",
    "N=1..99 A=1..9 Q=1..99 i=1..N x=1..9 j=1..N",
    "command === 1",
    "1 / 1 / 1 / 3 1",
  ],
  ["3 / push 5 / pop / push 2", "N=1..99 X=1..9", 'command === "push"', "1 / pop 1"],
  ["3 / 4 L / 2 R / 7 L", "N=1..99 x=1..9", 'io.oneOf(["L", "R"])', "1 / 4"],
  ["2 / 3 1 2 3 / 1 9", "N=1..99 k=1..9 A=1..9", "io.ints(k, 1, 9)", "1 / 2 1"],
  ["2 / 3 / 5 2 9 / 1 / 4", "T=1..1e4 N=1..2e5 A=1..1e9 N:maxSum=2e5", "maxSum: 200_000", "2 / 1 / 1"],
  ["2 /  / 1 2 /  / 3 4", "T=1..9 a=1..9 b=1..9", "io.tests(1, 9,", "1 / 1 2"],
  ["1 2 / 3 4 / 0 0", "A=0..9 B=0..9 repeats=1..50", 'io.until("0 0"', "1 2"],
  ["1 2 / 3 4 || 5 6 / 7 8 / 1 1", "A=1..9 B=1..9 repeats=1..70", "io.rows([1, 70,", "1"],
  ["7 / 3 / 9 / 4 / 6", "A=1..9 repeats=5", "io.rows(5,", "1"],
  ["4 2 / 5 2 9 1", "N=1..99 K=1..N-1 A=1..9", "io.int(1, N - 1)", "2 2 / 1 1"],
  ["2 3 / .#. / ##.", "H=1..1e5 W=1..1e6/H", "Math.floor(1_000_000 / H)", "1 1 / .."],
  ["3 3 / 1 2 / 2 3 / 3 1", "V=1..99 E=V..99 a=1..V b=1..V", "io.size(V, 99,", "2 1 / 1 2"],
  ["9 6 / 8", "c=1..99 d=1..98 u=d+1..c", "io.int(d + 1, c)", "9 6 / 6"],
  ["3 / 1 2 / 5 2 9", "N=2..99 s=1..N t=1..N A=1..9 t:not=s", "{ not: s }", "2 / 1 1 / 1 1"],
  [
    "5 2 / 1 3 2 / 2 5 4",
    "N=1..99 Q=1..99 l=1..N r=l..N k=1..r-l+1",
    "io.ints(2, 1, N, { sorted: true })",
    "2 1 / 1 1 2",
  ],
  [
    "7 3 / 3 1 5 2 / 1 4 / 2 6 3",
    "N=1..2e5 M=1..2e5 k=1..N A=1..N k:maxSum=1e6",
    "maxSum: 1_000_000",
    "1 1 / 2 1 1",
  ],
  ["3 15 3", "A=1..1e12 B=A..1e12 P=2..B", "io.int(2, B)", "1 1 2"],
  ["99 / 881 / 999", "N=0..999 repeats=1..9", 'io.until("999"', "1000 / 999"],
  ["2 / 7 3", "개수=1..9 new=1..9", "io.ints(개수, 1, 9)", "1 / 0"],
  ["1 3 / `\\] || 2 2 / $/ / -^", "H=1..9 W=1..9", "io.grid(H, W,", "1 1 / a"],

  ["4 / 1100 / 1100 / 0011 / 0010", "N=1..64 N:powerOf=2", "powerOf: 2", "3 / 000 / 000 / 000"],
  [
    "3 / 0 9 1 / 0 2 0 / 3 3 0 || 2 / 9 0 / 0 0",
    "N=2..20 A=0..9 A:count=9",
    "count: { 9: 1 }",
    "2 / 0 0 / 0 0",
  ],
  [
    "5 / 1 1 1 1 1 / 1 0 1 0 1 / 1 0 0 0 1 / 1 0 0 0 1 / 1 1 1 1 1",
    "N=3..50 A=0..1 A:border=1",
    "border: 1",
    "3 / 1 1 1 / 1 0 0 / 1 1 1",
  ],
  ["2 / 2 0 / 1 2", "N=2..50 A=0..2 A:count=2:1..13", "2: [1, 13]", "2 / 0 0 / 0 1"],
  ["2 2 / 10 / 11", "N=2..9 M=2..9 grid:at=0:0:1", 'at: [[0, 0, "1"]]', "2 2 / 00 / 11"],
  ["3 / 5 2 9", "N=1..99 A=1..999 N:odd A:distinct", "odd: true", "2 / 1 2"],
  ["3 / 2 4 8", "N=1..99 A=1..999 A:multipleOf=2 A:sorted", "multipleOf: 2", "2 / 4 2"],
  ["3 / 2 4 8", "N=1..99 A=1..999 A:maxSum=1000", "maxSum: 1000", "2 / 999 2"],
  [
    "3 2 / 1 2 / 2 3",
    "N=2..99 M=1..200 u=1..N v=1..N u-v:connected u-v:no-repeats",
    "connected: true",
    "3 2 / 1 2 / 2 1",
  ],
  ["457", "S=1..1e5 S:digits", "io.digits([1, 100_000,", "01"],
];

const ARGUMENTS = [
  ["[5,2,9] / 2", "nums=1..1e5:-1e9..1e9 k=1..nums", "io.int(1, nums.length)", "[1] / 2"],
  ["[5,2,9]", "nums=1..99:0..50", "return { nums };", "[]"],
  ["[1,2] / [4,3]", "a=1..99:1..9 b=a:1..9", "io.ints(a.length, 1, 9)", "[1] / [1,2]"],
  ['"a b" / true', "s=0..99", "io.oneOf([false, true])", `"${"a".repeat(100)}" / true`],
  ['["ab","c"]', "words=1..99:1..9", "io.word([1, 9],", '[""]'],
  ['["up","down"]', "moves=1..99 moves:oneOf=up:down", 'io.oneOf(["up", "down"])', "[]"],
  ['["S.X","..X","X.E"]', "maps=2..99:2..99 maps:count=E maps:count=S", "count: { S: 1, E: 1 }", '["S.X"]'],
  ["3 / [[1,3],[3,2]]", "n=2..99 wires=n-1:1..n", "io.tree(n)", "2 / [[1,3]]"],
  [
    "3 / [[0,1,5],[2,1,4]]",
    "n=2..99 costs=1..999:0..n-1:0..n-1:1..9 costs:no-loops",
    "fromZero: true",
    "2 / [[0,1,10]]",
  ],
  ["[[1,0,1],[0,0,1]]", "board=1..99:1..99:0..1", "io.grid([1, 99], [1, 99], [0, 1])", "[[2]]"],
  ["[[1,0,1],[0,1,1],[0,0,0]]", "board=1..99:board:0..1", "io.length(1, 99)", "[[2]]"],
  ['[["a","b","c","d","e"]]', "table=1..9:1..9:1..3", "const width = io.length(1, 9)", '[["a"],["a","b"]]'],
  ["[[1,3],[2,2]]", "spans=1..9:1..9:spans1..9", "sorted: true", "[[2,1]]"],
  ["[[1],[2,3]]", "lists=1..99:0..9:1..9", "io.ints([0, 9], 1, 9)", "[[10]]"],
];

describe.each([
  ["lines", SHAPES, draft],
  ["arguments", ARGUMENTS, forFunction],
])("a draft for %s", (_, examples, make) => {
  test.each(examples)("%s with %s", async (samples, ranges, code, illegal) => {
    const drafted = await make(samples, ranges);
    expect(drafted.text).toContain(code);
    const { random, validate } = loadDraft(drafted.code);
    expect(refusalBy(validate, `${illegal.replaceAll(" / ", "\n")}\n`)).toMatch(/line \d|too soon/);
    const plans = fc.record({
      seed: fc.string(),
      style: fc.constantFrom("tiny", "modest", "edges", ...EXTREMES),
      growth: fc.constantFrom("small", 0, 1, 30),
    });
    fc.assert(
      fc.property(plans, (plan) => {
        expect(refusalBy(validate, generateInput(random, plan))).toBeUndefined();
      }),
      { numRuns: 25 },
    );
  });
});

test("every draft type-checks", async () => {
  const drafts = await Promise.all([
    ...SHAPES.map(([samples, ranges]) => draft(samples, ranges)),
    ...ARGUMENTS.map(([samples, ranges]) => forFunction(samples, ranges)),
  ]);
  const compilerOptions = {
    strict: true,
    noUnusedLocals: true,
    noEmit: true,
    target: "es2022",
    module: "preserve",
    types: [],
    allowImportingTsExtensions: true,
    paths: { tsjudge: [join(ROOT, "harness", "base", "api", "index.ts")] },
  };
  const files = Object.fromEntries(drafts.map(({ text }, index) => [`${index}.ts`, text]));
  const place = folder({ ...files, "tsconfig.json": { compilerOptions } });
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  expect(await run([process.execPath, tsc], { cwd: place.root })).toMatchObject({ status: 0, all: "" });
});

test("a list's extremes are random, all equal, rising and falling, at full size", async () => {
  const made = await extremesOf(draft("3 / 5 2 9", "N=1..5 A=-1e9..1e9"));
  expect(new Set(made.uniform[1]).size).toBe(5);
  expect(made.highest).toEqual([[5], [1e9, 1e9, 1e9, 1e9, 1e9]]);
  expect(made.rising).toEqual([[5], [-1e9, -5e8, 0, 5e8, 1e9]]);
  expect(made.falling[1]).toEqual(made.rising[1].toReversed());
});

test("T cases come as one large and as many small, within their total", async () => {
  const made = await extremesOf(
    draft("2 / 3 / 1 2 / 3 2 / 2 / 2 1", "T=1..1000 N=2..500 u=1..N v=1..N N:maxSum=500"),
  );
  const sizes = EXTREMES.map((style) =>
    made[style]
      .slice(1)
      .filter((line) => line.length === 1)
      .flat(),
  );
  expect(sizes.map((each) => [each.length, each.reduce((sum, size) => sum + size)].join(" "))).toEqual([
    "1 500",
    "1 500",
    "250 500",
    "1 500",
    "250 500",
  ]);
});

test.each([
  ["9 / 0 9 20 40 41 90 200 201 305", "N=1..100 A=0..1e6"],
  ["4 4 / 1 2 / 3 2 / 3 4 / 1 4", "N=2..100 M=1..200 u=1..N v=1..N"],
  ["3 3 / S.# / ..# / #.E || 1 3 / ES.", "H=1..4000 W=1..4000"],
  ["2 / 3 / 5 2 9 / 1 / 4", "T=1..1e4 N=1..2e5 A=1..1e9"],
])("no rule or cap is taken from %s", async (samples, ranges) => {
  const { text } = await draft(samples, ranges);
  expect(text).not.toMatch(/sorted|distinct|graph|not:|count:|maxSum|Math\.|unread/);
  expect(text).toMatch(/^import/);
});

test.each([
  ["A:sorted", "The rule A:sorted would refuse 1.in"],
  ["A:distinkt", "distinct"],
  ["B:distinct", "can be said of A"],
])("the rule %s is refused: %s", async (rule, message) => {
  await expect(draft("3 / 5 2 9", `N=1..9 A=1..99 ${rule}`)).rejects.toThrow(message);
});

test.each([
  [
    "입력\n첫째 줄에 N(1 ≤ N ≤ 1,000)이 주어진다. 둘째 줄에 A_i가 주어진다. (1 ≤ A_i ≤ 10^9)",
    "1000",
    "1, 1e9",
  ],
  [
    "입력\n첫째 줄에 개수 N이 있다. N은 1 이상 100,000 이하이다. 둘째 줄의 수는 100보다 작거나 같은 자연수이다.",
    "100_000",
    "1, 100",
  ],
  ["Constraints\n$1 \\le N \\le 2 \\times 10^5$\n$0 \\le A_i \\le 10^9$", "200_000", "0, 1e9"],
  [
    "<h3>입력</h3><p>N (1 &le; N &le; 10<sup>5</sup>), A<sub>i</sub> (1 &le; A<sub>i</sub> &le; 50)</p>",
    "100_000",
    "1, 50",
  ],
  [
    "Input\nThe first line has N, between 1 and 500. The next has N positive integers, each at most 99.",
    "500",
    "1, 99",
  ],
])("the bounds are read from %j", async (statement, most, values) => {
  const { text, reading } = await draft("3 / 5 2 9", "", { statement });
  expect(text).toContain(`io.size(1, ${most}, { name: "N" })`);
  expect(text).toContain(`io.ints(N, ${values})`);
  expect(reading.join("\n")).toMatch(/│ N numbers[^]*From the statement/);
  expect(text).not.toMatch(/[가-힣]|Constraints|first line/);
});

const LIST = "4 / 5 2 5 9 || 1 / 7";
const TESTS = "2 / 3 / 1 -2 4 / 1 / 6 || 2 / 2 / 5 5 / 4 / 1 2 3 4";

// Samples, a statement, what the draft must say, and the parameters of a function.
test.each([
  [
    LIST,
    "Constraints\n1≤N≤3×10 \n5\n \n1≤A \ni\n\u200b\n ≤10 \n9\n",
    /size\(1, 300_000[^]*ints\(N, 1, 1e9\)/,
  ],
  [
    TESTS,
    "t (1≤t≤10^4) tests have n (1≤n≤10^5), then a_1,…,a_n (−10^8≤a_i≤10^8).\nOver all tests, the sum of n is at most 2⋅10^5.",
    /maxSum: 200_000/,
  ],
  [
    TESTS,
    "T(1 ≤ T ≤ 100), N(1 ≤ N ≤ 1,000), A_i(-9 ≤ A_i ≤ 9)이 주어진다. N의 합은 5,000을 넘지 않는다.",
    /maxSum: 5000/,
  ],
  ["3 4", "1 ≤ n, q ≤ 10^5, n⋅q≤10^5", /Math.floor\(10 \*\* 5 \/ n/],
  [
    "3 2 / 4 8 2 / 4 7",
    "N과 M (1 ≤ N, M ≤ 99)이 있다. 수 A_i가 N개 있다. (1 ≤ A_i ≤ 9) 서로 다른 수 B_i가 M개 있다. (1 ≤ B_i ≤ 9)",
    /ints\(N, 1, 9\);[^]*ints\(M, 1, 9, { distinct/,
  ],
  [
    "4 / 1 20 / 1 30 / 2 1 / 2 2",
    "Q (1≤Q≤100) queries.\n1 x: append x (1≤x≤10^9).\n2 k: print item k (1≤k≤Q).",
    /command === 1\) io.int\(1, 1e9/,
  ],
  ["80875542", "N은 최대 10^5개의 숫자로 이루어져 있다.", /word\(\[1, 100_000, "N"\], "0-9"/],
  ["2 5", "K와 N이 주어진다. (1 ≤ K ≤ N ≤ 8)", /\(1, 8\)[^]*\(K, 8|ints\(2, 1, 8, { sorted/],
  ["3 / 5", "1 ≤ x ≤ y ≤ 1,000", /int\(1, 1000\)[^]*int\(x, 1000\)/, ["x", "y"]],
  ["3 / 5", "1 ≤ x ≤ y\ny는 1,000 이하의 자연수입니다.", /int\(1, 1000\)[^]*int\(x, 1000\)/, ["x", "y"]],
  [
    '["ab","c"]',
    "선수의 수는 1명 이상 100,000명 이하입니다.\n이름은 1개 이상 20개 이하의 알파벳 소문자로 이루어져 있습니다.",
    /rows\(\[1, 100_000\].*word\(\[1, 20\], "a-z"/,
    ["names"],
  ],
  [
    '[["cap","hat"],["visor","hat"],["boot","shoe"]]',
    "물건의 수는 1개 이상 30개 이하입니다.\n모든 문자열의 길이는 1 이상 20 이하입니다.",
    /rows\(\[1, 30\].*word\(\[1, 20\].*word\(\[1, 20\]/,
    ["items"],
  ],
  [
    '"b571" || "4571"',
    "s의 길이는 1 이상 8 이하입니다.\ns에는 영문 대소문자와 숫자가 쓰입니다.",
    /"a-zA-Z0-9"/,
    ["s"],
  ],
  [
    "[1,2] / [4,3]",
    "1 ≤ a의 길이 = b의 길이 ≤ 10\n1 ≤ a의 원소 ≤ 9\n0 ≤ b[i] ≤ 5",
    /ints\(\[1, 10\], 1, 9[^]*ints\(a.length, 0, 5/,
    ["a", "b"],
  ],
])("with %s, all of %j is kept", async (samples, statement, code, parameters) => {
  const drafted = await draft(samples, "", { statement, parameters });
  expect(drafted.code).toMatch(code);
  expect(drafted.unread).toEqual([]);
});

test.each([
  ["1 ≤ K ≤ 9", "1 ≤ K ≤ 9"],
  ["The answer is at most 500.", "The answer is at most 500"],
  ["N is at most 20 in half of the tests.", "at most 20"],
  ["N ≥ 2", "N ≥ 2"],
  ["이 수의 최대 길이는 6글자이다.", "최대 길이는 6"],
  ["답이 존재하는 경우만 입력으로 주어진다.", "존재하는"],
])("what has no place, as in %j, is written down as unread and narrows nothing", async (sentence, part) => {
  const { text, unread } = await draft("3", "", { statement: `1 ≤ N ≤ 300\n${sentence}` });
  expect(unread).toEqual([expect.stringContaining(part)]);
  expect(text).toMatch(/io.size\(1, 300,[^]*unread: \[/);
});

test.each([
  ["3 2 / 1 3 / 2 3", "1 ≤ N ≤ 256, 1 ≤ M ≤ 999", "M lines, each A B"],
  ["A", "", "add: S=MIN..MAX"],
  ["2 / [1,2]", "1 ≤ a ≤ g의 모든 수의 합\n1 ≤ g의 길이 ≤ 9\n1 ≤ g[i] ≤ 9", "add: a=", ["a", "g"]],
  ["3 4", "각 수는 1 이상 9 이하이다. 각 수는 2 이상 90 이하이다.", "K=MIN..MAX X=MIN..MAX"],
  ["1 2 / 3 4 / 5 6 / 7 8", "0 < A, B < 10", "add: repeats=MIN..MAX"],
  [
    "4 / 1 20 / 1 30 / 2 1 / 2 2",
    "Q (1≤Q≤100) queries.\n1 x: append x (1≤x≤10^9).\n2 k: print item k.",
    "add: k=MIN..MAX",
  ],
  [
    '["abel","bea"] / ["bea","bea"]',
    "2 ≤ a의 길이 ≤ 50\n3 ≤ a[i]의 길이 ≤ 10\n2 ≤ b의 길이 ≤ 99",
    'add: "b[i].length=MIN..MAX"',
    ["a", "b"],
  ],
])("with %s, what %j leaves open is asked for", async (samples, statement, message, parameters) => {
  await expect(draft(samples, "", { statement, parameters })).rejects.toThrow(message);
});

test("numbers that happen to have N digits are not read as words", async () => {
  await expect(draft("3 125 175 / 200 300 400", "")).rejects.toThrow("N numbers");
});

test("a rule or one range amends an earlier order, and a whole set starts afresh", async () => {
  const { order } = await draft("60", "S=1..1e5");
  expect((await draft("60", "", amended(order, { words: ["S:digits"] }))).code).toContain("io.digits(");
  const earlier = { words: ["N=1..9", "A=1..9", "A:odd"], ranges: 2 };
  expect(amended(earlier, { words: ["A=0..5"] }).words).toEqual(["N=1..9", "A=0..5", "A:odd"]);
  expect(amended(earlier, { words: ["N=1..5", "A=0..5"] }).words).toEqual(["N=1..5", "A=0..5"]);
});

test("a statement with too few bounds does not lead to a far-fetched shape that needs no more", async () => {
  const statement = "5 ≤ N ≤ 100, 0 ≤ M ≤ 2,000";
  await expect(draft("6 / 4 / 1 2 / 2 3 / 3 4 / 5 4", "", { statement })).rejects.toThrow(
    "these have no range",
  );
});

test("a bound that the statement lacks is asked for, and not guessed", async () => {
  await expect(draft("3 / 5 2 9", "", { statement: "1 ≤ N ≤ 9" })).rejects.toThrow(/add: A=MIN\.\.MAX/);
});

test("one inequality can give several ranges", async () => {
  expect((await draft("3 4", "", { words: ["1 ≤ N, M ≤ 1,000"] })).code.match(/\(1, 1000/g)).toHaveLength(2);
});

test("the ranges choose among the shapes that fit", async () => {
  expect((await draft("2 / 1 2 / 3 4", "N=1..9 A=1..9")).reading[0]).toContain("N lines, each N numbers A");
  expect((await draft("2 / 1 2 / 3 4", "N=1..9 x=1..9 y=1..9")).reading[0]).toContain("N lines, each x y");
  expect((await draft("2 / 1 2 / 3 4", "N=1..9 A=1..2 B=3..9")).reading[0]).toContain("N numbers B");
  expect((await draft("3 3 / 4 5 6", "K=1..1e9 L=1..99 A=1..9")).reading[0]).toContain("L numbers A");
});

test.each([
  [
    "3 3 / 0 0 8 / 4 9 5 / 1 9 0 / 0 2",
    "N=1..50 M=1..50 W=0..9 x=0..N-1 y=0..M-1",
    "N lines, each M numbers W",
  ],
  ["3 3 / x.. / ... / ..x / 1 3", "R=1..50 S=1..50 i=1..R j=1..S", "R lines, each S characters"],
  ["3 / 2 6 8 / 3 / 1 / 2 / 4", "N=1..99 A=1..9 Q=1..99 K=1..9", "Q lines, each K"],
  [
    "3 1 / 1 1 3 / 3 3 4 / 2 2 2 / 1 1 3",
    "n=1..9 m=1..9 x=1..9 y=1..9 h=1..9 a=1..9 b=1..9 d=1..9",
    "m lines, each a b d",
  ],
  ["4 3 / 1 2 / 2 3 / 3 4", "N=2..99 K=1..N u=1..N v=1..N", "N - 1 lines, each u v"],
])("in %s with %s, values that happen to be equal do not mislead", async (samples, ranges, reading) => {
  expect((await draft(samples, ranges)).reading[0]).toContain(reading);
});

test("cases may come some lines after their count", async () => {
  const sample = "3 / 7 / 1 / 4 15 / 2 / 6 17 / 8 9 / 4 / 2 3 / 5 5 / 1 12 / 9 8";
  const { reading } = await draft(sample, "N=1..9 K=1..99 M=1..9 x=1..99 y=1..99", { shape: 1 });
  expect(reading[0]).toMatch(/│ K\n.*│ N cases, each \[M /);
});

test("of two equally likely shapes, neither is taken until one is named", async () => {
  const call = ["2 / 1 2 / 3 4", "N=1..9 A=1..9 B=1..9"];
  await expect(draft(...call)).rejects.toThrow(
    /1\. N \/ N lines, each A B\n {2}2\. N \/ N numbers A \/ N numbers B/,
  );
  expect((await draft(...call, { shape: 2 })).order.shape).toBe("N / N numbers A / N numbers B");
  await expect(draft(...call, { shape: 9 })).rejects.toThrow("--shape 9: the samples fit");
});

test.each([
  ["3 / 5 2 900", "N=1..9 A=1..99", "In 1.in, line 2: 900 is outside A=1..99."],
  ["500", "N=1..100", "500 is outside N=1..100"],
  ["3 / 5 2 9", "N=1..9", "takes 2 ranges (N, A), not 1"],
  ["3 / 5 / 2 / 9", "N=1..9", "takes 2 ranges (N, A), not 1"],
  ["3 / 5 2 9", "N=1..1e9 A=1..9", "N is a count or a length, and a draft makes at most 10,000,000 items"],
  ["3 / 0 4 7 / 4 0 2 / 7 2 0", "N=1..1e5 D=0..9", "a table of over 25,000,000 cells"],
  ["2 3 / .#. / ##.", "H=1..1e5 W=1..1e5", "W=1..min(1e5,1e6/H)"],
  ["7 / 3 / 9 / 4 / 6", "A=1..9", "add: repeats=MIN..MAX"],
  ["4 / 1 20 / 1 30 / 2 1 / 2 2", "Q=1..99 x=1..1e9 k=1..99", "more than one shape"],
  ["0.5 3", "p=0..9 n=1..9", "no shape that a draft knows"],
  ["3 / 5 2 9", "", "N=MIN..MAX A=MIN..MAX"],
  ["3", "N=1..process.exit(1)", "process is not the name"],
  ["3", "1..9", '"1..9" is not a range'],
  ["3", "N=9..1", "3 is outside N=9..1"],
  ["3", "N=1..1.5", "1.5 is not an integer"],
  ["3", "N=1..9+", '"9+" is not a bound'],
  ["3", "N=1..2..3", "is not a bound"],
  ["3", "N=1..9^9^9", "over 300 digits"],
  ["3 2", "N=1..9 K=1..M", "M is not the name of an earlier range"],
])("%s with %s is refused: %s", async (samples, ranges, message) => {
  await expect(draft(samples, ranges)).rejects.toThrow(message);
});

test.each([
  ["[1] / 2", "a=1..9", "a is not one of the input's names: arg1, arg1[i], arg2"],
  ["1 / [1,20]", "n=1..9 a=1..9:1..9", "In 1.in, line 2: 20 is outside a[i]=1..9"],
  ["1", "n=1..9:1..9", "too many parts"],
  ["1", "n=1..1e18", "passes 2^53"],
  ['{"a":1}', "a=1..9", "a is not made of integers"],
  ["[[1],[2,3]]", "a=1..9:1..9", "a[i][j]=MIN..MAX"],
  ["[1,", "a=1..9", "1.in must hold one JSON value on each line"],
  ["1 || 1 / 2", "a=1..9", "differ in their number of arguments"],
])("the arguments %s with %s are refused: %s", async (samples, ranges, message) => {
  await expect(forFunction(samples, ranges)).rejects.toThrow(message);
});

test.each([
  ["200000", "200_000"],
  ["200_000", "200_000"],
  ["200,000", "200_000"],
  ["2e5", "200_000"],
  ["2.5E5", "250_000"],
  ["2*10^5", "200_000"],
  ["2×10**5", "200_000"],
  ["2^31-1", "2_147_483_647"],
  ["min(n,20)", "Math.min(N, 20)"],
  ["N*(N-1)/2", "Math.floor(N * (N - 1) / 2)"],
  ["N/2+9", "Math.floor(N / 2 + 9)"],
])("the bound %s is written as %s", async (bound, code) => {
  expect((await draft("5 3", `N=2..99 K=−1..${bound}`)).text).toContain(`io.int(-1, ${code}); // K`);
});

test("a search through a sample of no known shape ends", async () => {
  const prose = Array.from({ length: 60 }, (_, line) => "1 ".repeat(1 + ((line * line) % 7)).trim()).join(
    " / ",
  );
  await expect(draft(prose, "a=1..9 b=1..9 c=1..9 d=1..9 e=1..9 f=1..9")).rejects.toThrow(/shape/);
});

test.each([
  [
    () => forFunction("[5,2,9] / 2", "nums=1..99:0..1e9 k=1..nums"),
    (input) => JSON.parse(input.split("\n")[0]).some((value) => value > 500),
    "[501]\n1\n",
  ],
  [
    () => draft("4 7", "a=1..1e18 b=1..1e18"),
    (input) => BigInt(input.split(" ")[0]) > 10n ** 15n,
    "1000000000000001 1\n",
  ],
  [
    () => draft("3 3 / 1 2 / 2 3 / 3 1", "N=2..99 M=1..200 u=1..N v=1..N u-v:no-loops"),
    (input) => input.split("\n").length > 4,
    "2 3\n1 2\n1 2\n1 2\n",
  ],
])("drafted input %# shrinks to the smallest that fails", async (drafting, fails, smallest) => {
  const { random } = loadDraft((await drafting()).code);
  const record = (tape) => {
    const recorder = new Recorder(tape);
    return {
      input: generateInput(random, { seed: "", style: "uniform", growth: 6 }, recorder),
      tape: recorder.tape,
    };
  };
  const search = {
    replay: async (tape) => record(tape),
    fails: async (input) => fails(input),
    exhausted: () => false,
  };
  expect((await searchTapes(record(), search)).input).toBe(smallest);
});
