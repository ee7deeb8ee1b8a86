import { expect, test } from "vitest";
import { has } from "../../scripts/testing/command.ts";
import { folder } from "../../scripts/testing/workspace.ts";

const READ = 'const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n';
const SUM = "a.reduce((x, y) => x + y, 0)";

function summing(solution, files = {}) {
  return folder({
    "problems/p/solution.js": solution,
    "problems/p/brute.js": `${READ}console.log(${SUM});`,
    "problems/p/cases.ts":
      "export default { random(r) { const n = r.size(1, 2000); return [n, r.ints(n, 0, 1000)]; } };",
    "fixtures/.keep": "",
    ...files,
  });
}

async function stress(workspace, ...words) {
  const { status, json } = await workspace.run([
    "stress",
    ...(words.length > 0 ? words : ["p"]),
    "--seed",
    "7",
    "--runs",
    "300",
    "--json",
  ]);
  return { status, ...json() };
}

test.each([
  ["1517", "counts-ties", /^2\n0 0\n$/],
  ["2751", "string-order", /^2\n(-1\n-2|-2\n-1|2\n10|10\n2)\n$/],
  ["1992", "swapped-quadrants", /^2\n[01]{2}\n[01]{2}\n$/],
  ["1992", "no-single-cell-case", /^1\n0\n$/],
  ["1914", "count-as-number", /^54\n$/],
  ["1074", "swapped-quadrants", /^1 (0 1|1 0)\n$/],
  ["11004", "string-order", /^2 1\n/],
])(
  "%s's %s shrinks to a minimal legal input, which is saved and fails under judge",
  async (id, wrong, minimal) => {
    const workspace = folder({ "fixtures/.keep": "" }).copy("problems");
    const words = [id, "--solution", `problems/${id}/wrong/${wrong}.ts`];
    const first = await stress(workspace, ...words);
    expect(first).toMatchObject({
      status: 1,
      seed: 7,
      failure: {
        input: expect.stringMatching(minimal),
        fixture: workspace.path(`fixtures/${id}/stress-1.in`),
      },
    });
    expect(await stress(workspace, ...words)).toEqual(first);
    expect(workspace.list(`fixtures/${id}`)).toEqual(["stress-1.in", "stress-1.out"]);
    workspace.write({ [`problems/${id}/cases.ts`]: "export default {};" });
    expect((await workspace.judge(...words)).verdict).toBe(first.failure.verdict);
  },
);

test.each([
  ["a wrong value", `console.log(a.includes(7) && n > 2 ? -1 : ${SUM});`, "WA", /^3\n(7 0 0|0 7 0|0 0 7)\n$/],
  [
    "a crash after the right output",
    `console.log(${SUM}); if (n > 3) Promise.reject(1);`,
    "RE",
    /^4\n0 0 0 0\n$/,
  ],
  ["an endless loop", `while (n > 3); console.log(${SUM});`, "TLE", /^4\n0 0 0 0\n$/],
  [
    "a runaway",
    `for (const hoard = []; n > 1; ) hoard.push(new Uint8Array(1 << 24).fill(1)); console.log(${SUM});`,
    "MLE",
    /^2\n0 0\n$/,
  ],
  [
    "an overflow that only extreme inputs reach",
    `console.log(${SUM} & 0xffff);`,
    "WA",
    /^(6[6-9]|[7-9]\d|1\d\d)\n/,
  ],
])("finds and shrinks %s", async (_, body, verdict, minimal) => {
  const workspace = summing(READ + body, {
    "problems/p/problem.json": { timeLimitMs: 1000, extraTime: false, memoryLimitMb: 100 },
  });
  expect((await stress(workspace)).failure).toMatchObject({ verdict, input: expect.stringMatching(minimal) });
});

const sumOf = (line) => `console.log(${line}.split(" ").reduce((x, y) => x + Number(y), 0))`;

test.each([
  [
    "state on every shared object",
    `${READ}let extra = 0; for (const o of [globalThis, Array.prototype, Buffer, process, require("fs"), console]) { extra += o.seen ?? 0; o.seen = 1; } console.log(${SUM} + extra);`,
    true,
  ],
  [
    "readline and process.exit",
    `const l = []; require("readline").createInterface({ input: process.stdin }).on("line", (x) => l.push(x)).on("close", () => { ${sumOf("l[1]")}; process.exit(); });`,
    true,
  ],
  [
    "for await",
    `(async () => { let last; for await (last of require("readline").createInterface({ input: process.stdin })); ${sumOf("last")}; })();`,
    true,
  ],
  ["a timer, which is not simulated", `${READ}setTimeout(() => console.log(${SUM}));`, false],
])("a right solution with %s passes", async (_, code, simulated) => {
  const { status, stdout } = await summing(code).run(["stress", "p", "--runs", "20"]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/no failure in 20 small inputs and \d+ extreme/),
  ]);
  expect(stdout.includes("each in a process")).toBe(!simulated);
});

test.skipIf(!has("python3"))("another language gets processes, and the problem's checker rules", async () => {
  const workspace = summing("", {
    "near.py": "input()\nprint(sum(map(int, input().split())) + 1e-9)",
    "problems/p/problem.json": { tolerance: 1e-6 },
  });
  expect(
    (await workspace.run(["stress", "p", "--solution", "near.py", "--runs", "5", "--json"])).json(),
  ).toMatchObject({ runs: 5, failure: null });
});

test.each([
  [
    { "problems/p/brute.js": `${READ}if (n > 4) null.x; console.log(${SUM});` },
    /brute\.js:2.*brute force is broken/,
  ],
  [
    { "problems/p/cases.ts": "export default { random: (r) => [r.nothing()] };" },
    /cases\.ts:1.*generator is broken/,
  ],
  [
    { "problems/p/cases.ts": "export default { random() { for (;;); } };" },
    /generator is broken.*did not finish/,
  ],
  [
    { "problems/p/cases.ts": "export default { random: () => [0], validate: (input) => input.int(1, 9) };" },
    /its own validate refuses/,
  ],
  [{ "problems/p/cases.ts": "export default {};" }, /Start from this template[^]*defineCases/],
])("a broken helper is reported as that, and nothing is saved (%#)", async (files, message) => {
  const workspace = summing(`${READ}console.log(${SUM});`, files);
  expect(await stress(workspace)).toMatchObject({ status: 2, error: expect.stringMatching(message) });
  expect(workspace.list("fixtures")).toEqual([".keep"]);
});

test("a brute force that fails a stored case is not believed", async () => {
  const files = {
    "problems/p/brute.js": `${READ}console.log(a[0]);`,
    "fixtures/p/sample.in": "2\n1 2",
    "fixtures/p/sample.out": "3",
  };
  const workspace = summing(`${READ}console.log(${SUM});`, files);
  expect(await stress(workspace)).toMatchObject({
    status: 2,
    error: expect.stringContaining("brute force is broken, or the case sample is"),
  });
  expect(workspace.list("fixtures/p")).toHaveLength(2);
});

test("--time ends the search", async () => {
  expect(
    (await summing(`${READ}console.log(${SUM});`).run(["stress", "p", "--time", "2", "--json"])).json(),
  ).toMatchObject({ failure: null, extremes: 0 });
});
