import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import hanoi from "../../problems/11729/pictures/recursion.ts";
import mergeSort from "../../problems/2751/pictures/merge-sort.ts";
import quicksort from "../../problems/2751/pictures/quicksort-lomuto.ts";
import { ROOT, tsjudge } from "../../scripts/testing/command.ts";
import { doubling, folder } from "../../scripts/testing/workspace.ts";
import { Replay } from "./replay.ts";
import { outcome, signature } from "./trace.ts";

async function explain(words, input?, cwd = ROOT) {
  const files = folder({ input: input ?? "" });
  const result = await tsjudge(
    [
      "explain",
      ...words,
      "--out",
      files.path("page.html"),
      ...(input ? ["--input", files.path("input")] : []),
    ],
    { cwd },
  );
  const trace = JSON.parse(/id="trace">(.*)<\/script>/.exec(files.read("page.html"))![1]);
  return { ...result, trace, printed: trace.steps.map((step) => step.printed ?? "").join("") };
}

const explainCode = (code, extension = "js") =>
  explain(
    ["p"],
    undefined,
    doubling({ [`problems/p/solution.${extension}`]: code }).copy("problems/lib").root,
  );
const outline = ({ calls }) => calls.map((call) => `${call.depth} ${signature(call)}${outcome(call)}`);

test.each([
  ["11729"],
  ["11729", "solution"],
  ["1992"],
  ["2751"],
  ["2751", "lomuto"],
  ["2751", "safe"],
  ["2630"],
  ["1074"],
  ["24060"],
])("replaying %s %s gives the sample's answer", async (...words) => {
  const [input, answer] = ["in", "out"].map((suffix) =>
    readFileSync(`${ROOT}/fixtures/${words[0]}/sample-1.${suffix}`, "utf8"),
  );
  const { status, printed, trace } = await explain(words, input);
  expect([status, printed]).toEqual([0, answer]);
  expect(trace.calls.length).toBeGreaterThan(0);
});

test("every Hanoi state is legal, forwards and backwards, and the terminal numbers the moves", async () => {
  const { trace, stdout } = await explain(["11729"]);
  const replay = new Replay(trace, hanoi);
  const states = [...trace.steps.keys(), ...[...trace.steps.keys()].toReversed()].map(
    (index) => (replay.seek(index), structuredClone(replay.state.pegs)),
  );
  for (const pegs of states) {
    expect(pegs.flat().toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4]);
    expect(pegs).toEqual(pegs.map((stack) => stack.toSorted((a, b) => b - a)));
  }
  expect(states).toEqual(states.toReversed());
  expect(states[trace.steps.length - 1]).toEqual([[], [], [4, 3, 2, 1]]);
  expect(stdout).toMatch(/ 8\. Move disk 4 from peg 1 to peg 3\.\n(.*\n){3}.*=======  +=========\n/);
});

test.each([
  ["merge-sort", mergeSort, "25 36 18 12 15 41 29 19", { stores: 24 }],
  ["merge-sort", mergeSort, "2 -1 2 -1 0", { stores: 12 }],
  ["lomuto", quicksort, "25 36 18 12 15 41 29 19", { swaps: 11 }],
  ["lomuto", quicksort, "1 2 3 4 5 6 7 8", { swaps: 28 + 7, deepest: 8 }],
  ["lomuto", quicksort, "3 3 1 3", { calls: 7 }],
])("the bars of %s end up sorted (%#)", async (variant, picture, text, counts) => {
  const values = text.split(" ").map(Number);
  const { trace } = await explain(["2751", variant], `${values.length}\n${text}`);
  const replay = new Replay(trace, picture);
  replay.seek(trace.steps.length - 1);
  expect(replay.state.array.map((bar) => bar.value)).toEqual(values.toSorted((a, b) => a - b));
  expect(replay.state).toMatchObject(counts);
});

test.each([
  [
    "an arrow",
    "const f = (n) => (n ? n * f(n - 1) : 1);\nconst idle = () => 0;\nf(1 + idle());",
    ["0 f(1) → 1", "1 f(0) → 1"],
  ],
  [
    "a method",
    "class T { #go(n) { if (n) return this.#go(n - 1) } run() { this.#go(1) } }\nnew T().run()",
    ["0 go(1)", "1 go(0)"],
  ],
  [
    "mutual recursion",
    "function even(n){return n===0||odd(n-1)}function odd(n){'use strict';return n!==0&&even(n-1)}even(2)",
    ["0 even(2) → true", "1 odd(1) → true", "2 even(0) → true"],
  ],
  [
    "a callback in between",
    "function walk({ id, kids = [] }) { kids.forEach((kid) => walk(kid)); }\nwalk({ id: 'a', kids: [{ id: 'b' }] });",
    ["0 walk('a', [ { id: 'b' } ])", "1 walk('b', [])"],
  ],
  [
    "a wrapped arrow",
    "const logged = (g) => (n) => g(n);\nconst f = logged((n) => n && f(n - 1));\nf(1);",
    ["0 f(1) → 0", "1 f(0) → 0"],
  ],
  [
    "a generator",
    "function* down(n) { yield n; if (n) yield* down(n - 1); }\n[...down(1)];",
    ["0 down(1)", "1 down(0)"],
  ],
  [
    "an async function",
    "async function f(n) { if (n) await f(n - 1); return n; }\nif (require.main === module) f(1);",
    ["0 f(1) → 1", "1 f(0) → 0"],
  ],
  [
    "a caught throw",
    "function f(n) { if (!n) throw 1; try { f(n - 1); } catch { return -0; } }\nf(1);",
    ["0 f(1) → 0", "1 f(0) ✗"],
  ],
])("finds %s", async (_, code, expected) => {
  const { status, trace } = await explainCode(code);
  expect([status, ...outline(trace)]).toEqual([0, ...expected]);
});

test("records call sites in the source, and what each call printed by either means", async () => {
  const code =
    'import { print } from "../lib/writer.ts";\n\nfunction f(n: number): void {\n  print("가", n);\n  if (n) f(n - 1);\n  console.log("z", n);\n}\nf(1);';
  const { trace } = await explainCode(code, "ts");
  expect(trace.calls.map((call) => call.site.line)).toEqual([8, 5]);
  expect(trace.steps.filter((step) => step.printed).map((step) => [step.call, step.printed])).toEqual([
    [0, "가 1\n"],
    [1, "가 0\nz 0\n"],
    [0, "z 1\n"],
  ]);
});

test("a crash, a hang and runaway recursion still show the calls so far", async () => {
  const crash = await explainCode("const f = (n) => n ? f(n - 1) : null.x;\nf(2);", "ts");
  expect([crash.status, crash.trace.calls.length, crash.trace.failure]).toEqual([
    1,
    3,
    expect.stringContaining("solution.ts:1:"),
  ]);
  const hang = await explainCode("function f(n) { if (n) f(n - 1); for (;;); }\nf(2);");
  expect([hang.trace.calls.length, hang.trace.failure]).toEqual([3, expect.stringContaining("TLE")]);
  const runaway = await explainCode("function f(n) { f(n + 1); }\nf(0);");
  expect([runaway.trace.calls.length, runaway.trace.cut]).toEqual([10_000, true]);
  expect(runaway.stdout.length).toBeLessThan(40_000);
});

test("a long trace is cut, says so, and still holds the whole output", async () => {
  const { status, stdout, printed } = await explain(["11729"], "14");
  expect([status, printed]).toEqual([0, (await tsjudge(["try", "11729"], { input: "14" })).stdout]);
  expect(stdout).toContain("cut at its limit of 10,000 calls");
});

test("an input too large to draw gets the tree alone", async () => {
  expect(await explain(["2751"], `300\n${"1\n".repeat(300)}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No picture for this input: it draws 1 to 200 values"),
  });
});
