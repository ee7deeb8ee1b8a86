import { expect, test } from "vitest";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { keyFor } from "./keys.ts";

test("keys add a case, show its failure whole, run again, bundle and quit", async () => {
  const workspace = doubling();
  const { status, all } = await workspace.run(["watch", "p"], {
    env: { PATH: "" },
    replies: [
      ["q quit", "ㄹ\r"],
      ["No case has failed", "a"],
      ["Paste the input", "5\r\x04"],
      ["Paste the answer", "11\r\x04"],
      ["1 of 2 cases passed", "f"],
      ["case my-1", "b"],
      ["Do not submit", "R"],
      ["1 of 2 cases passed", "ㅂ"],
    ],
  });
  expect(status).toBe(0);
  expect(all).toContain("case my-1\ninput\n  5\nanswer\n  11\noutput\n  10\n");
  expect(workspace.read("dist/p.js")).toContain("console.log");
});

test("c drafts a generator without leaving watch", async () => {
  const workspace = doubling();
  const replies = [
    ["q quit", "c"],
    ["Is that the shape?", "\r"],
    ["(21):", "1..99\r"],
    ["q quit", "q"],
  ];
  expect((await workspace.run(["watch", "p"], { replies })).status).toBe(0);
  expect(workspace.read("problems/p/cases.ts")).toContain("(1, 99");
});

test("a paste that comes straight after c answers its first question", async () => {
  const workspace = doubling();
  const replies = [
    ["q quit", ["c", "y\r"]],
    ["(21):", "1..99\r"],
    ["q quit", "q"],
  ];
  expect((await workspace.run(["watch", "p"], { replies })).status).toBe(0);
  expect(workspace.read("problems/p/cases.ts")).toContain("(1, 99");
});

test("n copies only what passes the stored cases, and y copies anyway", async () => {
  const workspace = doubling({ "problems/p/solution.js": "console.log(0);" });
  const replies = [
    ["q quit", "n"],
    ["Do not submit", "y"],
    ["Do not submit", "q"],
  ];
  const { all } = await workspace.run(["watch", "p"], { env: { PATH: "" }, replies });
  const copies = all.split("Do not submit").map((part) => part.includes("No clipboard"));
  expect(copies).toEqual([false, true, false]);

  const passing = [
    ["q quit", "n"],
    ["The search was skipped", "q"],
  ];
  expect((await doubling().run(["watch", "p"], { env: { PATH: "" }, replies: passing })).all).toContain(
    "No clipboard",
  );
});

test("in a new workspace it waits, and does not judge the worked example", async () => {
  const workspace = folder();
  await workspace.run(["init"]);
  const { all } = await workspace.run(["watch", "--port", "0"], { replies: [["q quit", "q"]] });
  expect(all).toContain("There is no problem yet");
  expect(all).not.toContain("11729");
});

test("d drops the input that b failed on", async () => {
  const workspace = doubling({
    "problems/p/solution.js": 'if (require("fs").readFileSync(0, "utf8") < 3) null.x; console.log(42);',
    "problems/p/cases.ts": "export default { input: (io) => io.int(1, 21) };",
  });
  const replies = [
    ["q quit", "b"],
    ["Do not submit", "d"],
    ["1 of 1 case passed", "q"],
  ];
  const { status, all } = await workspace.run(["watch", "p"], { env: { PATH: "" }, replies });
  expect([status, all, workspace.list(".tsjudge/kept/p")]).toEqual([
    0,
    expect.stringContaining("Dropped"),
    [],
  ]);
});

test.each([
  ["s", "stress"],
  ["ㄴ ", "stress"],
  ["ㅠ", "bundle"],
  ["\u1172", "bundle"],
  ["ㄲ", "rerun"],
  ["\x03", "quit"],
  ["\r", undefined],
  ["\x1b[A", undefined],
  ["a pasted line\n", undefined],
])("typing %j means %s", (typed, key) => {
  expect(keyFor(typed)).toBe(key);
});
