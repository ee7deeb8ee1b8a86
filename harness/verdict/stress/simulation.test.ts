import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";
import { build } from "../../running/compile/build.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import { execute } from "../../running/run/execute.ts";
import { Simulation } from "./simulation.ts";

/** One program that runs the snippet that its input numbers, so that one simulator serves them all. */
async function simulating(snippets) {
  const cases = snippets.map((code) => `() => { ${code} }`).join(",\n");
  const workspace = folder({
    "main.js": `const fs = require("fs");\n[${cases}][parseInt(fs.readFileSync("/dev/stdin", "utf8"))]();`,
  });
  const program = await build({ source: workspace.path("main.js"), cacheFolder: workspace.path("cache") });
  const simulation = new Simulation(program, undefined, HELPER_LIMITS, workspace.root);
  onTestFinished(() => simulation.stop());
  const inputOf = (code) => `${snippets.indexOf(code)}\n한 b\n`;
  return {
    guess: (code) => simulation.run(inputOf(code)),
    truth: (code) =>
      execute(program, { limits: HELPER_LIMITS, input: { text: inputOf(code) } }, ({ failure, output }) => {
        return { failure: failure?.verdict, output: failure ? "" : contentText(output) };
      }),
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
