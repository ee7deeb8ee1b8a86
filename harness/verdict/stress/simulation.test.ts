import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";
import { build } from "../../running/compile/build.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { execute } from "../../running/run/execute.ts";
import { limitsOf, openTrial } from "../judge/trial.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { Simulation } from "./simulation.ts";

const outcomeOf = ({ failure, output }) => ({
  failure: failure?.verdict,
  output: failure ? "" : contentText(output),
});

/** One program that runs the snippet that its input numbers, so that one simulator serves them all. */
async function simulating(snippets, limits = {}) {
  const cases = snippets.map((code) => `() => { ${code} }`).join(",\n");
  const workspace = folder({
    "main.js": `const fs = require("fs");\n[${cases}][parseInt(fs.readFileSync("/dev/stdin", "utf8"))]();`,
  });
  const program = await build({ source: workspace.path("main.js"), cacheFolder: workspace.path("cache") });
  const simulation = new Simulation(program, undefined, { ...HELPER_LIMITS, ...limits }, workspace.root);
  onTestFinished(() => simulation.stop());
  const inputOf = (code) => `${snippets.indexOf(code)}\n한 b\n`;
  return {
    guess: (code) => simulation.run(inputOf(code)),
    truth: (code) => execute(program, { limits: HELPER_LIMITS, input: { text: inputOf(code) } }, outcomeOf),
  };
}

const LINES = 'require("readline").createInterface({ input: process.stdin })';

test("what is imitated gives what a real process gives", async () => {
  const snippets = [
    `${LINES}.on("line", console.log).on("close", () => { console.log([1, "a"]); process.exit(); });`,
    `(async () => { for await (const line of ${LINES}) console.log(line); })();`,
    'process.stdin.setEncoding("ascii").on("data", console.log).on("end", () => console.error(1));',
    "const b = Buffer.alloc(9); console.log(fs.readSync(0, b, 1, 7, null), b.slice(1).toString('hex', 0, 5));",
    'const b = Buffer.from("한"); fs.writeSync(1, b, 0, 1); process.stdout.write(b.subarray(1));',
    'console.log(Buffer.concat([Buffer.from([65]), Buffer.from("b")]).toString(), Buffer.alloc(2).write("a", 1));',
    'process.on("exit", (code) => console.log(code)); try { process.exit(0); } catch { console.log("on"); }',
    "console.log(1); Promise.reject(1);",
    "process.exitCode = 3;",
  ];
  const { guess, truth } = await simulating(snippets);
  for (const code of snippets) expect([code, await guess(code)]).toEqual([code, await truth(code)]);
});

test("the rest is left to a process, even if the program catches the refusal", async () => {
  const snippets = [
    "process.stderr.write(77)",
    'process.stdout.write("41", "hex")',
    'fs.writeSync(7, "a")',
    "fs.writeSync(1, Buffer.alloc(1), 0, 2)",
    "fs.readSync(0, Buffer.alloc(1), 0, 2)",
    'fs.readFileSync("input.txt")',
    'fs.existsSync("/dev/stdin")',
    '"existsSync" in fs',
    "process.hrtime",
    'process.exit("x")',
    'process.on("beforeExit", () => null.x)',
    'process.stdin.on("readable", () => {})',
    "typeof setTimeout",
    "typeof __dirname",
    "performance = 1",
    'require("os")',
    'require("constructor")',
    "console.table([])",
    "Buffer.from(5)",
    'Buffer.alloc(2, "a")',
    'Buffer.from("a").indexOf("a")',
    'Buffer.byteLength("a")',
    `${LINES}.question`,
  ].map((code) => `try { ${code}; } catch {}`);
  const { guess } = await simulating(snippets);
  for (const code of snippets) expect([code, await guess(code)]).toEqual([code, undefined]);
});

test("no state passes from one run to the next", async () => {
  const code =
    'for (const o of [globalThis, Array.prototype, Buffer, process, fs, console]) { console.log(Object.hasOwn(o, "seen")); o.seen = 1; }';
  const { guess } = await simulating([code]);
  await guess(code);
  expect(await guess(code)).toEqual({ output: "false\n".repeat(6) });
});

test("overlapping runs each get their own outcome, past a time-out and a simulator that was killed", async () => {
  const snippets = [
    "console.log(1)",
    "for (;;);",
    "process.stdout.write(String(Buffer.alloc(3e8, 1).length))",
  ];
  const { guess } = await simulating(snippets, { memoryMb: 200, cpuMs: 2000 });
  const outcomes = await Promise.all([0, 1, 0, 2, 0].map((index) => guess(snippets[index])));
  expect(outcomes.map(({ failure, output }) => failure ?? output)).toEqual([
    "1\n",
    "TLE",
    "1\n",
    "MLE",
    "1\n",
  ]);
});

/** The same for a function, whose first argument numbers the snippet. */
async function calling(snippets) {
  const bodies = snippets.map((code) => `() => { ${code} }`).join(",\n");
  const { root } = folder({
    "problems/p/problem.json": { judge: "programmers" },
    "problems/p/solution.js": `let calls = 0;\nconst solution = (at, list) => [${bodies}][at]();`,
    "fixtures/.keep": "",
  });
  const trial = await openTrial(loadProblem(workspaceAt(root), "p"), {});
  const limits = limitsOf(trial);
  const simulation = new Simulation(trial.program, "solution", limits, root);
  onTestFinished(() => simulation.stop());
  const inputOf = (code) => `${snippets.indexOf(code)}\n\n["한", 2]\n`;
  return {
    guess: (code) => simulation.run(inputOf(code)),
    truth: (code) => trial.kind.run(trial.program, { input: { text: inputOf(code) } }, { limits }, outcomeOf),
  };
}

test("a simulated call gives what a real one gives", async () => {
  const snippets = [
    'console.log("noise"); return [list, list instanceof Array, ++calls];',
    "Array.prototype.toJSON = () => 1; return [++calls];",
    "return [1, NaN];",
    "return new Set(list);",
    "console.log(1);",
    "Promise.reject(1); return 1;",
    "const down = (n) => (n === 0 ? 0 : 1 + down(n - 1)); return down(1e5);",
  ];
  const { guess, truth } = await calling(snippets);
  for (const code of snippets) expect([code, await guess(code)]).toEqual([code, await truth(code)]);
});

test("a call that exits, or that uses most of the stack, is not passed on a guess", async () => {
  const deep = "const down = (n) => (n === 0 ? 0 : 1 + down(n - 1)); return down(8000);";
  const { guess, truth } = await calling(["process.exit(0);", deep]);
  expect(await guess("process.exit(0);")).toBeUndefined();
  expect([await guess(deep), await truth(deep)]).toMatchObject([{ failure: "RE" }, { output: "8000\n" }]);
});
