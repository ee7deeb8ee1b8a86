import { expect, test } from "vitest";
import { DOUBLE, has, onLinux } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const solving = (code, settings = {}) =>
  doubling({ "problems/p/solution.js": code, "problems/p/problem.json": settings });

test("the user's environment does not reach the solution", async () => {
  const workspace = solving("console.log(process.env.SECRET ?? process.env.NODE_OPTIONS ?? 42);");
  const env = { FORCE_COLOR: "1", SECRET: "x", NODE_OPTIONS: "--no-warnings" };
  expect((await workspace.run(["judge"], { env })).status).toBe(0);
});

test("console.log is Node's own, as on the judge", async () => {
  expect(
    (await solving('console.log(/native code/.test(console.log) ? 42 : "replaced");').judge()).verdict,
  ).toBe("AC");
});

test.skipIf(!onLinux)("a solution that writes to its input changes only a copy", async () => {
  const workspace = solving('require("fs").writeFileSync("/dev/stdin", "42\\n");');
  expect((await workspace.judge()).cases).toMatchObject([
    { verdict: "WA", message: expect.stringContaining("ended early") },
  ]);
  expect(workspace.read("fixtures/p/1.in")).toBe("21\n");
});

test("so does a checker that writes to the files that it is given", async () => {
  const workspace = doubling({
    "problems/p/check.js": 'for (const path of process.argv.slice(2)) require("fs").writeFileSync(path, "");',
    "problems/p/problem.json": { checker: { file: "check.js", protocol: "testlib" } },
  });
  expect((await workspace.judge()).verdict).toBe("AC");
  expect(["in", "out"].map((side) => workspace.read(`fixtures/p/1.${side}`))).toEqual(["21\n", "42\n"]);
});

test("the answer is nowhere in the solution's folder, even when it had to be cleaned", async () => {
  const snoop = `const fs = require("fs");
    for (const name of fs.readdirSync(".", { recursive: true }))
      if (fs.statSync(name).isFile() && fs.readFileSync(name, "utf8").trim() === "42") console.log(42);`;
  const { cases } = await solving(snoop).write({ "fixtures/p/1.out": "42\r\n" }).judge();
  expect(cases).toMatchObject([{ verdict: "WA", message: expect.stringContaining("ended early") }]);
});

test("Node's own size does not count on BOJ, with a warning, and does count elsewhere", async () => {
  expect(await solving(DOUBLE, { memoryLimitMb: 16 }).judge()).toMatchObject({
    verdict: "AC",
    notes: [expect.stringContaining("over the 32 MB")],
  });
  expect((await solving(DOUBLE, { memoryLimitMb: 32, judge: "atcoder" }).judge()).verdict).toBe("MLE");
  expect((await solving(`Buffer.alloc(30 << 20, 1); ${DOUBLE}`, { memoryLimitMb: 16 }).judge()).verdict).toBe(
    "MLE",
  );
});

test("a tolerance that accepts anything is questioned", async () => {
  expect((await solving("console.log(98765.4);", { tolerance: 1e6 }).judge()).notes).toEqual([
    expect.stringContaining("Did you mean 1e-6?"),
  ]);
});

test("a sample that lost its padding to the browser extension passes, with a note", async () => {
  const workspace = solving('console.log("  *  \\n*****");', { trimmedSamples: true });
  workspace.write({
    "fixtures/p/1.out": "  *\n*****\n",
    "fixtures/p/sample-1.in": "",
    "fixtures/p/sample-1.out": "  *\n*****\n",
  });
  expect(await workspace.judge()).toMatchObject({
    cases: [
      { name: "1", verdict: "PE" },
      { name: "sample-1", verdict: "AC" },
    ],
    notes: [expect.stringContaining("pads its lines")],
  });
});

test("a short input is shown whole under a failure", async () => {
  const input = Array.from({ length: 20 }, (_, index) => `query ${index + 1}\n`).join("");
  expect((await solving("").write({ "fixtures/p/1.in": input }).run(["judge"])).stdout).toContain("query 20");
});

test("a problem with rules that we cannot follow is not judged, but can be tried", async () => {
  const workspace = solving(DOUBLE, { unsupported: ["it has two passes"] });
  expect(await workspace.judge()).toMatchObject({
    verdict: "JE",
    message: expect.stringContaining("two passes"),
  });
  expect(await workspace.run(["try", "p", "1"])).toMatchObject({ status: 0, stdout: "42\n" });
});

test.skipIf(!has("python3"))("Python gets the user's own bytes", async () => {
  const cp949 = Buffer.concat([
    Buffer.from('# coding: cp949\nprint("'),
    Buffer.from([0xb0, 0xa1]),
    Buffer.from('")\n'),
  ]);
  expect(
    (await doubling({ "problems/p/solution.py": cp949, "fixtures/p/1.out": "가\n" }).judge()).verdict,
  ).toBe("AC");
});

test.skipIf(!has("javac"))(
  "a Java class whose name no file can have is refused with the cause, and the next problem is judged",
  async () => {
    const workspace = doubling({
      "problems/a/solution.java": `public class ${"A".repeat(300)} {}`,
      "fixtures/a/1.in": "",
      "fixtures/a/1.out": "",
    });
    expect((await workspace.run(["judge", "--json"])).json().problems).toMatchObject([
      { verdict: "JE", message: expect.stringContaining("too long") },
      { verdict: "AC" },
    ]);
  },
);
