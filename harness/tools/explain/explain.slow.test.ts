import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT, tsjudge } from "../../../scripts/testing/command.ts";
import { explain, explainCode } from "../../../scripts/testing/explained.ts";

test.each([
  ["11729"],
  ["11729", "solution", "--library"],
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
  const { status, printed, trace } = await explain(words, { input });
  expect([status, printed]).toEqual([0, answer]);
  expect(trace.calls.length).toBeGreaterThan(0);
});

test("a long trace is cut, says so, and still holds the whole output", async () => {
  const { status, stdout, printed } = await explain(["11729"], { input: "14" });
  expect([status, printed]).toEqual([0, (await tsjudge(["try", "11729"], { input: "14" })).stdout]);
  expect(stdout).toContain("cut at its limit of 10,000 calls");
});

test("a hang after a deep recursion has returned is a time-out, and no missing base case", async () => {
  const { trace } = await explainCode("const f = (n) => n && f(n - 1);\nf(20000);\nfor (;;);");
  expect([trace.calls.length, trace.failure.verdict, trace.failure.runaway]).toEqual([
    10_000,
    "TLE",
    undefined,
  ]);
});

test("a crash at the bottom of a deep recursion is that crash", async () => {
  const { trace } = await explainCode("const f = (n) => (n ? f(n - 1) : null.x);\nf(20000);");
  expect([trace.failure.message, trace.failure.runaway]).toEqual([
    expect.stringContaining("TypeError"),
    undefined,
  ]);
});

test("a recursion that goes round in a circle, through a callback, is told to mark its visits", async () => {
  const { stdout } = await explainCode(
    "function visit(v) { [1 - v].forEach((next) => visit(next)); }\nvisit(0);",
  );
  expect(stdout).toContain("visit(0) → visit(1) → visit(0)");
  expect(stdout).toContain("visit(0) is called again before it has returned");
});

test("an endless callback is blamed, and not the named recursion beside it", async () => {
  const code = "const fine = (n) => n && fine(n - 1);\nfine(2);\n((f) => f(f, 0))((f, n) => f(f, n + 1));";
  expect((await explainCode(code)).trace.failure).toMatchObject({
    site: { line: 3 },
    runaway: { name: "(anonymous)" },
  });
});

test("a missing base case is found when large frames overflow the stack first", async () => {
  const locals = Array.from({ length: 500 }, (_, index) => `v${index}`);
  const code = `function f(n) { let ${locals.map((name) => `${name} = n`).join()}; return f(n + 1) + ${locals.join("+")}; }\nf(0);`;
  const { trace, stdout } = await explainCode(code);
  expect([stdout.includes("f(0) → f(1) → "), trace.failure.runaway.depth < 1e6]).toEqual([true, true]);
});

test("large arguments are marked as cut, and bound the size of the page", async () => {
  const code = "const f = (list, n) => n && ((list[0] = n), f(list, n - 1));\nf(Array(1e5).fill(7), 9000);";
  const { status, trace, page } = await explainCode(code);
  expect([status, trace.calls.length, trace.snapshots[trace.calls[0].args[0]].cut]).toEqual([0, 9001, true]);
  expect(readFileSync(page).length).toBeLessThan(12e6);
});
