import { afterAll, describe, expect, test } from "vitest";
import { Folder } from "../../../scripts/testing/command.ts";
import { judgeProblem } from "../judge/judge.ts";
import { openTrial } from "../judge/trial.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { checkedRun, diagnose } from "./diagnose.ts";

const folder = new Folder().copy("problems/lib", "problems/guess", "fixtures/guess");
afterAll(folder.remove);

const READ = 'const text = require("fs").readFileSync(0, "utf8");';
const READ_TS = 'import { readFileSync } from "node:fs"; const text = readFileSync(0, "utf8");';
const TIGHT = { timeLimitMs: 300, extraTime: false, memoryLimitMb: 128, extraMemory: false };
let problems = 0;

function problem(lines, { input = "1\n", answer = "right\n", settings = {}, cases = "" } = {}) {
  const id = `p${++problems}`;
  const extension = lines[0].startsWith("import") ? "ts" : "js";
  folder.write({
    [`problems/${id}/solution.${extension}`]: lines.join("\n"),
    [`problems/${id}/problem.json`]: settings,
    [`fixtures/${id}/1.in`]: input,
    [`fixtures/${id}/1.out`]: answer,
    ...(cases && {
      [`problems/${id}/cases.ts`]: `import { defineCases } from "tsjudge"; export default defineCases({ random: ${cases} });`,
    }),
  });
  return id;
}

const load = (id) => loadProblem(workspaceAt(folder.root), id);
const finding = (kind, line, message) => ({ kind, line, message: expect.stringMatching(message) });

async function passing(lines, ...inputs) {
  const passes = inputs.map((text, index) => ({ testCase: { name: `${index}`, input: { text } } }));
  const findings = await checkedRun(await openTrial(load(problem(lines))), passes);
  return findings.map(({ kind, place, message }) => ({ kind, line: place.line, message }));
}

describe("a failure gets its line", () => {
  test("after the verdict, which stays as it was", async () => {
    const id = problem(
      [READ, 'const [a, b] = text.split(" ").map(Number);', "console.log(a * b % 1000000007);"],
      {
        input: "999999999 999999998\n",
        answer: "72\n",
      },
    );
    const { status, stdout } = await folder.run(["judge", id]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /0 of 1 case passed.*\nwarning: .*solution\.js:3:13: 999999999 \* 999999998 passed 2\^53/,
    );
  });

  test.each([
    [
      [READ_TS, "const show = () => console.log(MOD + 1);", "await show();", "const MOD = 7;"],
      {},
      finding("nan", 2, /`MOD` was undefined/),
    ],
    [
      [READ_TS, "let a: any = [1, 2], n = a.indexOf(2)", "[a[0], a[1]] = [a[1], a[0]];"],
      {},
      finding("continued-line", 3, /continues the one before/),
    ],
    [[READ_TS, "console.log(text.trim().lenght);"], {}, finding("undefined", 2, /lenght` was undefined/)],
    [
      [READ, 'console.log([...text].map((d) => parseInt(d)).join(""));'],
      {},
      finding("nan", 2, /given "\\n"/),
    ],
    [[READ, 'text.split("\\r\\n")[1].split(" ");'], { input: "1\r\n2\r\n" }, finding("split-crlf", 2, /LF/)],
    [
      ['process.stdin.on("data", (chunk) => console.log(chunk.length));'],
      { input: "1 ".repeat(50_000), answer: "100001\n" },
      finding("data-chunk", 1, /not the whole input/),
    ],
    [
      ["function solution(a) {", "  return a.sort();", "}"],
      { input: "[10, 9]\n", answer: "[9, 10]\n", settings: { judge: "programmers" } },
      finding("sorted-as-text", 2, /10 came before 9/),
    ],
  ])("%j", async (lines, options, expected) => {
    expect((await folder.judge(problem(lines, options))).findings).toMatchObject([expected]);
  });

  test("in an interactive problem", async () => {
    const lines = [
      'import { print } from "../lib/writer.ts";',
      "const bounds = [1];",
      "print((bounds[0] + bounds[1]) / 2);",
    ];
    const { findings } = await folder
      .write({ "problems/guess/solution.ts": lines.join("\n") })
      .judge("guess");
    expect(findings).toMatchObject([finding("nan", 3, /`bounds\[1\]` was undefined/)]);
  });

  test("but not for the library's code or a real var", async () => {
    const lines = [
      `${READ_TS} import { mulMod } from "../lib/modular.ts";`,
      "const seen = new Map(), last: number = [1].pop(); let best = null; best = 1;",
      "const look = (key) => later === undefined && seen.get(key); look(1);",
      "var later = mulMod(999999999, 999999998, 1e9 + 7);",
      "console.log(later, last, text.trim());",
    ];
    expect(await folder.judge(problem(lines))).toMatchObject({ verdict: "WA", findings: [] });
  });

  test("a spread and a full Set get hints of their own", async () => {
    const hintOf = async (line) =>
      (await folder.judge(problem([line], { settings: { judge: "codeforces" } }))).cases[0].message;
    expect(await hintOf("Math.max(...Array(3e5).fill(0));")).toContain("Too many arguments in a spread");
    expect(await hintOf("const f = (...a) => f(...a) + 1; f(1);")).not.toContain("spread");
    expect(await hintOf('throw new RangeError("Set maximum size exceeded");')).toContain("2^24 entries");
  });
});

describe("time and memory", () => {
  test("a built-in is charged to the line that calls it, in a program that never ends", async () => {
    const lines = [
      "const queue = Array(2e5).fill(1);",
      "for (;;) {",
      "  const x = queue.shift();",
      "  queue.push(x);",
      "}",
    ];
    const { verdict, findings } = await folder.judge(problem(lines, { settings: TIGHT }));
    expect(verdict).toBe("TLE");
    expect(findings[0]).toMatchObject(finding("hot-line", 3, /\d\d% of the time.*queue\[head\+\+\]\.$/));
  });

  test.each([
    ['"ab".repeat(1e5)', 'items.replace("c", "")', /scans the string.*stack/],
    ["Array(2e5).fill('a')", "items.reverse()", /Set or a Map/],
  ])("the cure for a search fits %s", async (items, change, cure) => {
    const lines = [`let items = ${items};`, `while (!items.includes("aa")) items = ${change};`];
    const { findings } = await folder.judge(problem(lines, { settings: TIGHT }));
    expect(findings[0]).toMatchObject(finding("hot-line", 2, cure));
  });

  test.each([
    ['console.error("");', /console\.error too/],
    ["heap.push(-i % 1e5); if (heap.size > 1e5) heap.pop();", /library/],
  ])("a call out of the program is charged to its line: %s", async (line, words) => {
    const lines = [
      'import { Heap } from "../lib/heap.ts";',
      "const heap = new Heap<number>();",
      "for (let i = 0; ; i++) {",
      line,
      "}",
    ];
    const { findings } = await folder.judge(problem(lines, { settings: TIGHT }));
    expect(findings[0]).toMatchObject(finding("hot-line", 4, words));
  });

  test("of two calls of the library, the one in the busy loop is charged", async () => {
    const lines = [
      'import { powMod } from "../lib/modular.ts";',
      "let sum = powMod(2, 3, 5);",
      "for (let i = 0; sum >= 0; i++) {",
      "  sum += powMod(i, 1e15, 1e9 + 7) & 1;",
      "}",
    ];
    const { findings } = await folder.judge(problem(lines, { settings: TIGHT }));
    expect(findings[0]).toMatchObject(finding("hot-line", 4, /library/));
  });

  test("in a function problem and an interactive one", async () => {
    const lines = ["function solution(n) {", "  while (n !== 0) n = (n + 2) % 1000;", "}"];
    const called = await folder.judge(
      problem(lines, { answer: "0\n", settings: { ...TIGHT, function: "solution" } }),
    );
    expect(called.findings[0]).toMatchObject(finding("hot-line", 2, /of the time/));

    folder.write({ "problems/guess/solution.ts": `${lines.join("\n")}\nsolution(1);` });
    expect((await folder.judge("guess", "--case", "lowest")).findings[0]).toMatchObject(
      finding("hot-line", 2, /of the time/),
    );
  });

  test("cancelling stops the search", async () => {
    const { trial, cases } = await judgeProblem(load(problem(["for (;;);"], { settings: TIGHT })));
    const stop = new AbortController();
    const searching = diagnose({ ...trial!, signal: stop.signal }, cases[0]);
    stop.abort(new Error("changed"));
    await expect(searching).rejects.toThrow("changed");
  });
});

describe("a solution that passes", () => {
  const RIGHT = { name: "right", input: { text: "2\n" }, answer: { text: "2\n" } };
  const UNCHECKED = { name: "unchecked", input: { text: "1\n" } };
  const PAST_THE_END = "let sum = 0; sum += [][0]; console.log(text);";
  const OVERFLOW = "let big = 3 ** 30; big *= big; console.log(text);";

  test.each([
    [OVERFLOW, [RIGHT], "inexact-integer", true],
    [OVERFLOW, [RIGHT, UNCHECKED], "inexact-integer", false],
    [PAST_THE_END, [RIGHT, UNCHECKED], "nan", true],
    [PAST_THE_END, [UNCHECKED], "nan", false],
    ["const sum = 1 + [][0]; console.log(text > 1 ? 2 : sum);", [RIGHT, UNCHECKED], "nan", false],
    ["console.log(text > 1 ? 2 : [][0]);", [RIGHT, UNCHECKED], "undefined", false],
    ["console.log(text > 1 ? 2 : Math.sqrt(-1));", [RIGHT, UNCHECKED], "nan", false],
  ])("gets only a note for what did no harm: %s %#", async (line, testCases, kind, isMild) => {
    const passes = testCases.map((testCase) => ({ testCase }));
    const trial = await openTrial(load(problem([READ, line])));
    expect(await checkedRun(trial, passes)).toMatchObject([{ kind, isMild }]);
  });

  test.each([
    [true, ["quadratic"]],
    [false, []],
  ])("hears of N² only where efficiency is tested: %s", async (efficiency, kinds) => {
    const lines = [
      "function solution(n) {",
      "  const ms = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000, start = ms();",
      "  while (ms() - start < (n / 800) ** 2);",
      "  return 0;",
      "}",
    ];
    const settings = { judge: "programmers", efficiency };
    const trial = await openTrial(load(problem(lines, { settings, cases: "(r) => [r.size(1, 24000)]" })));
    const testCase = { name: "largest", input: { text: "24000\n" } };
    const findings = await checkedRun(trial, [
      { testCase, attempt: { testCase, name: "largest", cpuMs: 401 } },
    ]);
    expect(findings.map(({ kind }) => kind)).toEqual(kinds);
  });

  test("keeps what was seen before a crash or a kill", async () => {
    const lines = [
      READ,
      'if (text[0] === "1") { [10, 9].sort(); process.abort(); }',
      "for (let k = 1; ; k++) k << 31;",
    ];
    expect(await passing(lines, "1\n", "2\n")).toMatchObject([
      { kind: "sorted-as-text", line: 2 },
      { kind: "bits-cut", line: 3 },
    ]);
  });

  test("hears that one data event is not the whole input, unless it gathers them", async () => {
    const sum = 'console.log(String(all).trim().split(" ").reduce((a, b) => a + Number(b), 0))';
    expect(await passing([`process.stdin.on("data", (all) => ${sum});`], "1 2 3\n")).toMatchObject([
      finding("data-chunk", 1, /64 KB/),
    ]);
    const gathering = `let all = ""; process.stdin.on("data", (piece) => (all += piece)).on("end", () => ${sum});`;
    expect(await passing([gathering], "1 2 3\n")).toEqual([]);
  });
});
