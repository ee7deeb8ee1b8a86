import { expect, test } from "vitest";
import { folder, utf16 } from "../../../../scripts/testing/workspace.ts";
import { TEMPLATES } from "../../../problem/workspace/templates.ts";

const CASES = "problems/p/cases.ts";

function summing(files = {}) {
  return folder({
    "problems/p/solution.js": "console.log(16);",
    "fixtures/p/sample-1.in": "3\n5 2 9\n",
    "fixtures/p/sample-1.out": "16\n",
    ...files,
  });
}

test("cases writes a draft that the samples pass, shows the shape, and never replaces an edited file", async () => {
  const workspace = summing();
  const first = await workspace.run(["cases", "p", "N=1..2e5", "A=-1e9..1e9"]);
  expect(first.status).toBe(0);
  expect(first.stdout).toMatch(/3 +│ N\n +5 2 9 +│ N numbers A\nCreated problems.p.cases\.ts/);
  expect((await workspace.run(["cases", "p", "A:distinct"])).stdout).toContain("Redid");
  expect(workspace.read(CASES)).toMatch(/io.size\(1, 200_000,[^]*distinct: true/);
  const draft = `${workspace.read(CASES)}// mine\n`;
  workspace.write({ [CASES]: draft });
  const again = await workspace.run(["cases", "p", "N=1..9", "A=1..9"]);
  expect([again.status, workspace.read(CASES)]).toEqual([2, draft]);
  expect(again.stderr).toContain("exists already; nothing was changed");
});

test("a sample saved any way, a call with no id, and an untouched template give the same draft", async () => {
  const clean = summing();
  await clean.run(["cases", "p", "N=1..9", "A=1..9"]);
  const messy = summing({
    "fixtures/p/sample-1.in": utf16("3 \r\n5  2\t9\r\n\r\n"),
    [CASES]: TEMPLATES.cases,
  });
  expect((await messy.run(["cases", "N=1..9", "A=1..9"])).status).toBe(0);
  expect(messy.read(CASES)).toBe(clean.read(CASES));
});

test("an unknown shape gets a message and a template, and no file", async () => {
  const workspace = summing({ "fixtures/p/sample-1.in": "0.5\n" });
  const { status, stderr } = await workspace.run(["cases", "p", "x=0..1"]);
  expect([status, workspace.list("problems/p")]).toEqual([2, ["solution.js"]]);
  expect(stderr).toMatch(/no shape that a draft knows[^]*export default defineCases/);
});

test("with no sample, cases says how to add one", async () => {
  const { stderr } = await folder({ "problems/p/solution.js": "", "fixtures/p/notes.md": "" }).run([
    "cases",
    "p",
    "N=1..9",
  ]);
  expect(stderr).toContain("has no input to take the shape from");
});

test("at a terminal it shows the shape, and asks for each range until one fits", async () => {
  const workspace = summing();
  const replies = [
    ["Is that the shape?", "\r"],
    ["N (3):", "n=1..x\r"],
    ["N (3):", "n=1..100\r"],
    ["A (5 2 9):", "1..n\r"],
    ["A (5 2 9):", "0..1e9\r"],
  ];
  const { status, all } = await workspace.run(["cases", "p"], { replies });
  expect(status).toBe(0);
  expect(all).toMatch(/5 2 9 +│ N numbers A[^]*is not a bound[^]*line 2: 5 is outside A=1\.\.n/);
  expect(workspace.read(CASES)).toContain("io.ints(n, 0, 1e9);");
});

test("at a terminal it offers the next shape, and Ctrl-D writes nothing", async () => {
  const workspace = summing({ "fixtures/p/sample-1.in": "2\n1 2\n3 4\n" });
  const left = await workspace.run(["cases", "p"], {
    replies: [
      ["shape?", "\r"],
      ["N (2):", "\x04"],
    ],
  });
  expect([left.status, workspace.list("problems/p")]).toEqual([2, ["solution.js"]]);
  expect(left.stderr).toContain("nothing was written");
  await workspace.run(["cases", "p", "N=1..9", "A=1..9", "B=1..9"], {
    replies: [
      ["shape?", "n\r"],
      ["shape?", "y\r"],
    ],
  });
  expect(workspace.read(CASES)).toContain("io.ints(N, 1, 9); // B");
});

test("a function's arguments are asked for by their parameters' names", async () => {
  const workspace = summing({
    "problems/p/problem.json": { judge: "programmers" },
    "problems/p/solution.js": "function solution(nums, k) { return 16; }",
    "fixtures/p/sample-1.in": "[5, 2, 9]\n2\n",
  });
  expect((await workspace.run(["cases", "p"])).stderr).toContain(
    'nums=MIN..MAX "nums[i]=MIN..MAX" k=MIN..MAX',
  );
  const replies = [
    ["Length of nums (3):", "1..100:0..9\r"],
    ["k (2):", "1..nums\r"],
  ];
  expect((await workspace.run(["cases", "p"], { replies })).status).toBe(0);
  expect(workspace.read(CASES)).toContain("io.int(1, nums.length)");
});

test("at a terminal, too few ranges and a stray reply lead to questions, not to an end", async () => {
  const workspace = summing();
  const replies = [
    ["Is that the shape?", "1..9\r"],
    ["Is that the shape?", "y\r"],
    ["N (3):", "1 ≤ N ≤ 1,000\r"],
    ["A (5 2 9):", "1..9\r"],
  ];
  const { all } = await workspace.run(["cases", "p", "N=1..9"], { replies });
  expect(all).toMatch(/takes 2 ranges[^]*Type y or n/);
  expect(workspace.read(CASES)).toMatch(/const N = io.size\(1, 1000,/);
});

test("a bound with no place is shown, and written into the draft", async () => {
  const workspace = summing({ "s.txt": "1 ≤ N ≤ 9, 1 ≤ A_i ≤ 9. The answer is at most 50." });
  const { stdout } = await workspace.run(["cases", "p", "--statement", "s.txt"]);
  expect(stdout).toMatch(/warning: .*no limits count as tried:\n +The answer is at most 50/);
  expect(workspace.read(CASES)).toMatch(/unread: \[\s+"The answer is at most 50"/);
});

test("--statement takes a file saved any way", async () => {
  const workspace = summing({ "문제.txt": utf16("입력\r\n\r\nN(1 ≤ N ≤ 1,000)과 A_i(1 ≤ A_i ≤ 99)") });
  const { stdout } = await workspace.run(["cases", "p", "--statement", "문제.txt"]);
  expect(stdout).toMatch(/From the statement:\n {2}N=1\.\.1,000\n {2}A_i=1\.\.99/);
});

test("--drop removes an illegal input that failed, and a rule keeps its like out", async () => {
  const workspace = summing({
    "problems/p/solution.js": `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
      if (new Set(a).size < n) throw Error("a repeat");
      console.log(16);`,
  });
  await workspace.run(["cases", "p", "N=1..9", "A=1..99"]);
  expect((await workspace.run(["bundle", "p"])).stdout).toMatch(/drop it and add the rule: .*cases p --drop/);
  expect((await workspace.run(["cases", "p", "--drop"])).stdout).toMatch(/Dropped[^]*state the rule/);
  await workspace.run(["cases", "p", "A:distinct"]);
  expect((await workspace.run(["stress", "p", "--runs", "50", "--seed", "1"])).status).toBe(0);
});

test("--drop deletes the pair that stress saved, and never one of the user's by that name", async () => {
  const workspace = summing({
    "problems/p/brute.js": 'console.log(require("fs").readFileSync(0, "utf8")[0] === "3" ? 16 : 0);',
    "fixtures/p/stress-1.in": "3\n1 1 1\n",
    "fixtures/p/stress-1.out": "16\n",
    [CASES]: "export default { input(io) { const n = io.size(1, 3); io.endLine(); io.ints(n, 1, 9); } };",
  });
  const own = workspace.list("fixtures/p");
  await workspace.run(["stress", "p"]);
  expect(workspace.list("fixtures/p")).toContain("stress-2.out");
  expect((await workspace.run(["cases", "p", "--drop"])).stdout).toContain("stress-2.in");
  expect((await workspace.run(["cases", "p", "--drop"])).stderr).toContain("nothing was dropped");
  expect((await workspace.run(["cases", "p", "--drop", "stress-1"])).stderr).toContain("was not dropped");
  expect(workspace.list("fixtures/p")).toEqual(own);
});
