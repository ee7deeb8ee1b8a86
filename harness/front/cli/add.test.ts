import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const env = { TERM: "xterm", NO_COLOR: "1" };
const END = "\x04";

test("at a terminal it asks for the input and the answer, and judges the case", async () => {
  const workspace = doubling();
  const replies = [
    ["Paste the input", `5${END}`],
    ["Paste the answer", END],
    ["There is no brute.ts", `10\r${END}`],
  ];
  expect((await workspace.run(["add", "p"], { replies, env })).status).toBe(0);
  expect(["in", "out"].map((suffix) => workspace.read(`fixtures/p/my-1.${suffix}`))).toEqual(["5\n", "10\n"]);
});

test.each([
  ["네", 0, ["1.in", "1.out", "my-1.in", "my-1.out"]],
  ["아니요", 2, ["1.in", "1.out"]],
])("answering %s to the brute force's answer", async (reply, status, files) => {
  const workspace = doubling({ "problems/p/brute.js": DOUBLE });
  const replies = [
    ["Paste the input", `5\r${END}`],
    ["Paste the answer", END],
    ["Use this answer?", `${reply}\r`],
  ];
  const result = await workspace.run(["add", "p"], { replies, env });
  expect([result.status, workspace.list("fixtures/p")]).toEqual([status, files]);
});

const summing = () =>
  folder({
    "problems/p/problem.json": { judge: "programmers" },
    "problems/p/solution.js": "function solution(a, b) { return a + b; }",
    "fixtures/p/notes.txt": "",
  });

test("a pasted table makes a case of each row", async () => {
  const workspace = summing();
  const replies = [["Paste the table", `a\tb\tresult\r1\t2\t3\r500\t5000\t5,500${END}`]];
  const { status, all } = await workspace.run(["add", "p"], { replies, env });
  expect([status, all]).toEqual([0, expect.stringMatching(/5,500 was read as 5500[^]*2 of 2 cases passed/)]);
  expect(workspace.read("fixtures/p/my-2.in")).toBe("500\n5000\n");
});

test("one bad cell keeps every row out", async () => {
  const workspace = summing();
  const { status, all } = await workspace.run(["add", "p"], { input: "a\tb\tresult\n1\t2\t3\n1\t[2\t3\n" });
  expect([status, all]).toEqual([2, expect.stringContaining("Row 2, b: [2 is not JSON")]);
  expect(workspace.list("fixtures/p")).toEqual(["notes.txt"]);
});

test("an interactive case is its input alone", async () => {
  const workspace = doubling({
    "problems/p/solution.js": "",
    "problems/p/interactor.ts": "export default () => true;",
  });
  expect((await workspace.run(["add", "p"], { input: "5" })).all).toContain("my-1.in.");
  expect(workspace.list("fixtures/p")).toEqual(["1.in", "1.out", "my-1.in"]);
});

test("a template that has not been edited is not judged", async () => {
  const workspace = folder({ "problems/.keep": "", "fixtures/.keep": "", "answer.txt": "2" });
  await workspace.run(["new", "p"]);
  const { status, all } = await workspace.run(["add", "p", "--answer", "answer.txt"], { input: "1" });
  expect([status, all]).toEqual([0, "Added fixtures/p/my-1.in and its answer.\n"]);
});
