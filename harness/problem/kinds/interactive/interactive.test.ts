import { describe, expect, test } from "vitest";
import { onLinux } from "../../../../scripts/testing/command.ts";
import { folder } from "../../../../scripts/testing/workspace.ts";

const TALK = `const fs = require("fs");
  const say = (text) => fs.writeSync(1, text + "\\n");
  const hear = () => { const reply = Buffer.alloc(99); return reply.toString("utf8", 0, fs.readSync(0, reply)).trim(); };
`;
// It sends the input's number and wants it doubled.
const DOUBLING =
  "({ input, output, send }) => { const n = input.int(); send(n); return output.int() === 2 * n || 'not double'; }";
const RIGHT = `${TALK} say(2 * hear());`;

function talking(solution, interactor = DOUBLING, settings = {}) {
  return folder({
    "problems/p/solution.js": solution,
    ...(interactor ? { "problems/p/interactor.ts": `export default ${interactor};` } : {}),
    "problems/p/problem.json": { timeLimitMs: 5000, extraTime: false, ...settings },
    "fixtures/p/1.in": "21\n",
  });
}

async function outcome(workspace) {
  const { cases, message } = await workspace.judge();
  return `${cases[0].verdict} ${message ?? cases[0].message ?? ""}`.trim();
}

test.each([
  ["plain reads", RIGHT, /^AC$/],
  [
    "readline that is never closed",
    'require("readline").createInterface({ input: process.stdin }).on("line", (n) => console.log(2 * n));',
    /^AC$/,
  ],
  [
    "a stream on /dev/stdin",
    'require("fs").createReadStream("/dev/stdin").on("data", (n) => console.log(2 * n));',
    /^AC$/,
  ],
  ["a last line with no newline", `${TALK} fs.writeSync(1, String(2 * hear()));`, /^AC$/],
  ["a wrong reply", `${TALK} say(hear());`, /^WA not double/],
  ["a word for a number", `${TALK} say(""); say("what");`, /^WA line 2: expected an integer, found "what"/],
  ["silence", "", /^WA .*found the end/],
  ["more on the last line", `${TALK} say("42 7");`, /^WA .*expected the end, found "7"/],
  ["more lines", `${RIGHT} say("debug");`, /^WA extra output after the end: "debug"/],
  ["a crash before the reply", `${TALK} hear(); null.x;`, /^RE .*solution\.js:4.*TypeError/],
  ["a crash after the right reply", `${RIGHT} process.exit(3);`, /^RE exit code 3/],
  ["a crash on the end that follows a wrong reply", `${TALK} say(hear()); hear(); null.x;`, /^WA not double/],
  ["an endless loop after a wrong reply", `${TALK} say(hear()); for (;;);`, /^WA not double/],
])("%s", async (_, solution, expected) => {
  expect(await outcome(talking(solution))).toMatch(expected);
});

test.each([
  ["() => null.x", /^JE .*interactor\.ts:1:\d+: The interactor .* crashed: TypeError/],
  ["() => {}", /^JE .*must return true, false or a reason/],
  ["async () => true", /^JE .*returned a promise/],
  ["() => process.exit(0)", /^JE .*exit code 0/],
  ["({ input }) => input.ints(2)", /^JE .*could not read the input/],
  ["42", /^JE .*export default defineInteractor/],
])("the interactor %s is at fault", async (interactor, expected) => {
  expect(await outcome(talking(RIGHT, interactor))).toMatch(expected);
});

test("a failure shows the end of the dialogue, and the interactor's own printing is no part of it", async () => {
  const counting =
    "({ output, send }) => { for (let n = 1; ; n++) { console.log('mine'); send('say', n); if (output.int() !== n) return false; } }";
  const { stdout } = await talking(`${TALK} for (;;) say(Math.min(30, hear().slice(4)));`, counting).run([
    "judge",
  ]);
  expect(stdout).toMatch(/dialogue\n +…\n[^]* judge < say 31\n +you {3}> 30\n/);
  expect(stdout).not.toMatch(/mine|say 1\n/);
});

test
  .skipIf(!onLinux)
  .each([['require("fs").readFileSync(0);'], ['process.stdin.resume().on("end", () => console.log(42));']])(
  "both sides waiting is said long before the limit: %s",
  async (solution) => {
    const { cases } = await talking(solution, DOUBLING, { timeLimitMs: 600_000 }).judge();
    expect(cases).toMatchObject([{ verdict: "TLE", message: expect.stringMatching(/deadlock[^]*flush/) }]);
  },
);

test("the time that the interactor takes is not the solution's", async () => {
  const slow =
    "({ output, send }) => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1800); send(21); return output.int() === 42; }";
  expect(await outcome(talking(RIGHT, slow, { timeLimitMs: 300 }))).toBe("AC");
});

describe("an existing interactor", () => {
  const declared = (protocol, code, files = {}) =>
    talking(RIGHT, "", { interactor: { file: "judge.js", protocol } }).write({
      "problems/p/judge.js": TALK + code,
      ...files,
    });
  const COPYING =
    "say(fs.readFileSync(process.argv[2], 'utf8').trim()); fs.writeFileSync(process.argv[3], hear() + '\\n');";

  test.each([
    ["kattis", "say(21); process.exit(hear() === '42' ? 42 : 43);", {}, /^AC$/],
    [
      "kattis",
      "fs.writeFileSync(process.argv[4] + 'judgemessage.txt', 'no good'); process.exit(43);",
      {},
      /^WA no good/,
    ],
    ["kattis", "say(21); hear();", {}, /^JE .*exit code 0/],
    ["testlib", "say(21); hear();", {}, /^AC$/],
    ["testlib", "say(21); hear(); process.exit(2);", {}, /^PE/],
    ["testlib", "say(21); hear(); process.exit(3);", {}, /^JE .*exit code 3/],
    ["testlib", COPYING, { "fixtures/p/1.out": "42" }, /^AC$/],
    ["testlib", COPYING, { "fixtures/p/1.out": "43" }, /^WA expected "43", got "42"/],
    [
      "testlib",
      COPYING,
      { "problems/p/checker.ts": "export default ({ output }) => `saw ${output.int()}`;" },
      /^WA saw 42/,
    ],
    ["testlib", COPYING, {}, /^JE .*wrote to tout/],
  ])("of %s: %s %j", async (protocol, code, files, expected) => {
    expect(await outcome(declared(protocol, code, files))).toMatch(expected);
  });
});

test("try shows the whole dialogue", async () => {
  expect(await talking(RIGHT).run(["try", "p"], { input: "4" })).toMatchObject({
    status: 0,
    stdout: "judge < 4\nyou   > 8\n",
  });
});

describe("with no interactor", () => {
  const alone = () => talking(`${TALK} say("number?"); say(2 * hear());`, "", { interactive: true });

  test("try lets the user reply", async () => {
    const { status, stdout, stderr } = await alone().run(["try", "p"], { replies: [["number?", "21\n"]] });
    expect([status, stdout, stderr]).toEqual([
      0,
      "number?\n42\n",
      expect.stringContaining("you are the judge"),
    ]);
  });

  test("bundle writes and checks the file, and says that it was not judged", async () => {
    const workspace = alone();
    expect(await workspace.run(["bundle", "p"])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("it was not judged"),
    });
    expect(workspace.read("dist/p.js")).toContain("number?");
    const { status, stdout } = await workspace
      .write({ "problems/p/solution.js": "[].toSorted();" })
      .run(["bundle", "p"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("toSorted does not exist")]);
  });
});
