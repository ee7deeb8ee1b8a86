import { expect, test } from "vitest";
import { DOUBLE, tsjudge } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

test("--json holds the documented fields and nothing else is printed", async () => {
  const workspace = doubling({ "fixtures/p/2.in": "1", "fixtures/p/2.out": "3" });
  const { status, json } = await workspace.run(["judge", "--json"]);
  const figures = { cpuMs: expect.any(Number), wallMs: expect.any(Number), memoryKb: expect.any(Number) };
  expect(status).toBe(1);
  expect(json().problems).toMatchObject([{ id: "p", verdict: "WA" }]);
  expect(json().problems[0].cases).toEqual([
    { name: "1", verdict: "AC", ...figures },
    {
      name: "2",
      verdict: "WA",
      ...figures,
      message: 'expected "3", got "2"',
      difference: { line: 1, column: 1 },
    },
  ]);
});

test.each([
  [["judge", "11728"], "Did you mean 11729"],
  [["judge", "sortng"], "Did you mean sorting"],
  [["judge", "1992", "--solution", "nothing.ts"], "there is no file nothing.ts"],
  [["judge", "1992", "--solution", "README.md"], "Cannot run README.md"],
  [["judge", "hanoi", "--solution", "package.json"], "needs one problem"],
  [["judge", "1992", "--node", "package.json"], "is not a Node executable"],
  [["judge", "--root", "docs"], "is not a workspace"],
  [["judge", "1992", "--case", "smaple-1"], "Did you mean sample-1"],
  [["judge", "1992", "1074", "--case", "sample-1"], "needs one problem"],
  [["try", "problems/1992/soln.ts"], "no problem or file"],
  [["judge", "--jsn"], "Did you mean --json"],
  [["stress", "1992", "--runs", "many"], "whole number"],
  [["jugde"], "Did you mean judge"],
  [["bundle", "README.md"], "README.md is not in a problem's folder"],
  [["bundle", "docs/"], "docs holds no solution"],
])("%j is the caller's fault", async (words, message) => {
  const { status, all } = await tsjudge(words);
  expect(status).toBe(2);
  expect(all).toContain(message);
  expect(all).not.toMatch(/^\s+at /m);
});

test("an error under --json is one JSON document too", async () => {
  expect((await tsjudge(["judge", "nothing", "--json"])).json()).toEqual({
    problems: [],
    error: expect.stringContaining("nothing"),
  });
});

test("tags select problems, and a broken problem does not stop the rest", async () => {
  const workspace = doubling({
    "problems/p/problem.json": { tags: ["Easy"] },
    "problems/q/solution.js": DOUBLE,
  });
  expect((await workspace.run(["judge", "easy", "problems/p/", "--json"])).json().problems).toMatchObject([
    { id: "p" },
  ]);
  const { status, json } = await workspace.write({ "problems/a/problem.json": "{" }).run(["judge", "--json"]);
  expect([status, ...json().problems.map(({ id, verdict }) => `${id} ${verdict}`)]).toEqual([
    2,
    "a JE",
    "p AC",
    "q JE",
  ]);
});

test("the workspace is found from a subfolder or by --root", async () => {
  const workspace = doubling();
  expect((await workspace.run(["judge", "p"], { cwd: workspace.path("fixtures/p") })).status).toBe(0);
  expect((await tsjudge(["judge", "p", "--root", workspace.root])).status).toBe(0);
});

test("a Korean locale adds BOJ's names", async () => {
  expect((await doubling().run(["judge"], { env: { LANG: "ko_KR.UTF-8" } })).stdout).toContain(
    "AC  맞았습니다!!",
  );
});

test("rows line up under Korean names, and a long run stays short", async () => {
  const workspace = doubling({ "fixtures/p/예제.in": "1", "fixtures/p/예제.out": "2" });
  const rows = (await workspace.run(["judge"])).stdout.match(/^ {2}AC.*/gm);
  expect(rows[0].length - rows[1].length).toBe(2);
  for (let n = 2; n < 32; n++)
    workspace.write({ [`fixtures/p/${n}.in`]: `${n}`, [`fixtures/p/${n}.out`]: `${n % 2 ? 0 : 2 * n}` });
  const { stdout } = await workspace.run(["judge"]);
  expect(stdout).toContain("17 of 32 cases passed (15 WA)");
  expect(stdout.split("\n").length).toBeLessThan(30);
});

test("try prints the output, and explains a crash on standard error", async () => {
  expect(await doubling().run(["try", "p"], { input: "\ufeff8\r\n" })).toMatchObject({
    status: 0,
    stdout: "16\n",
    stderr: "",
  });
  const crash = await tsjudge(["try", "11729"], { input: "three" });
  expect(crash).toMatchObject({ status: 1, stdout: "" });
  expect(crash.stderr).toMatch(
    /11729\/solution\.ts:\d+:\d+: Error: Expected an integer in the input, found "three"/,
  );
});

test("--case shows one case whole, on screen and in JSON", async () => {
  const lines = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join("");
  const [input, answer, output, stderr] = ["in", "right", "wrong", "debug"].map((word) => lines(900, word));
  const workspace = doubling({
    "problems/p/solution.js": `process.stdout.write(${JSON.stringify(output)}); process.stderr.write(${JSON.stringify(stderr)});`,
    "fixtures/p/Long.in": input,
    "fixtures/p/Long.out": answer,
  });
  expect(await workspace.judge("p", "--case", "long")).toMatchObject({
    status: 1,
    cases: [{ name: "Long", verdict: "WA", input, answer, output, stderr }],
  });
  const { stdout } = await workspace.run(["judge", "--case", "fixtures/p/Long.in"]);
  for (const text of [input, answer, output, stderr]) expect(stdout.replace(/^ {2}/gm, "")).toContain(text);
  expect(stdout).toMatch(/debug 899\nline 1, column 1: expected "right", got "wrong"[^]*0 of 1 case passed/);
});

test("a library that new makes has the record that init updates it by", async () => {
  const workspace = doubling();
  await workspace.run(["new", "q"]);
  expect(JSON.parse(workspace.read("problems/lib/.shipped.json")).hashes).toHaveProperty(["reader.ts"]);
});

test("an import of a file that is not there is named", async () => {
  const workspace = doubling({ "problems/p/solution.ts": 'import "../lib/paths.ts";' });
  expect((await workspace.judge("p")).message).toContain('"../lib/paths.ts": no such file');
});

test("--case shows no verdict for a passing input that has no answer", async () => {
  const workspace = doubling({
    "problems/p/cases.ts":
      'import { defineCases } from "tsjudge";\nexport default defineCases({ large: { big: () => [4] } });',
  });
  const { status, all } = await workspace.run(["judge", "p", "--case", "big"]);
  expect([status, all]).toEqual([2, expect.stringContaining("no answer to check")]);
  expect(all).not.toContain("JE");
});

test("what was printed is shown before a crash, and many lines are not before a time-out", async () => {
  const printing = (ending) =>
    doubling({
      "problems/p/solution.js": `console.log("so" + "far"); ${ending}`,
      "problems/p/problem.json": { timeLimitMs: 300, extraTime: false },
    }).run(["judge", "p"]);
  expect((await printing("null.x;")).stdout).toMatch(/RE[^]*output\n +sofar/);
  const { stdout } = await printing('console.log("more\\n".repeat(30)); for (;;);');
  expect([stdout.includes("TLE"), stdout.includes("sofar")]).toEqual([true, false]);
});
