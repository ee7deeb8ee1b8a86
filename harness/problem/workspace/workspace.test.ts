import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, utf16 } from "../../../scripts/testing/workspace.ts";
import { problemAt } from "./problem-url.ts";

test("fixtures as people save them give the clean file's result, and are left as they are", async () => {
  const workspace = doubling({
    "problems/p/solution.js": 'console.log(JSON.stringify(require("fs").readFileSync(0, "utf8")));',
    "problems/p/problem.json": '\ufeff{\r\n"title": "t"\r\n}',
    "fixtures/p/.DS_Store": "x",
    "fixtures/p/._1.in": "x",
    "fixtures/p/notes.md": "x",
  });
  const [input, answer] = [" 가\n\nb\n", '" 가\\n\\nb\\n"\n'];
  const savings = {
    1: (text) => text,
    2: (text) => text.replaceAll("\n", "\r\n"),
    10: (text) => `\ufeff${text}`,
    short: (text) => text.slice(0, -1),
    wide: utf16,
  };
  for (const [name, save] of Object.entries(savings))
    workspace.write({ [`fixtures/p/${name}.in`]: save(input), [`fixtures/p/${name}.out`]: save(answer) });
  workspace.write({
    "fixtures/p/X.IN": input,
    "fixtures/p/x.ans": answer,
    "fixtures/p/z.in.txt": input,
    "fixtures/p/z.out.txt": answer,
  });
  const { cases } = await workspace.judge();
  expect(cases.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(
    ["1", "2", "10", "short", "wide", "X", "z"].map((name) => `${name} AC`),
  );
  expect(workspace.read("fixtures/p/2.in")).toContain("\r\n");
});

test("half a pair is reported by name", async () => {
  const { all } = await doubling({ "fixtures/p/a.in": "1", "fixtures/p/b.out": "1" }).run(["judge"]);
  expect(all).toMatch(/a\.in has no answer[^]*b\.out has no input/);
});

test.each([
  ["https://www.acmicpc.net/problem/1000?x=1", "1000", "boj"],
  ["acmicpc.net/problem/1000", "1000", "boj"],
  ["https://atcoder.jp/contests/abc300/tasks/abc300_a", "abc300_a", "atcoder"],
  ["https://codeforces.com/contest/1850/problem/B2", "1850B2", "codeforces"],
  ["https://codeforces.com/problemset/problem/4/A", "4A", "codeforces"],
  ["https://open.kattis.com/problems/hello", "hello", "kattis"],
  ["https://dmoj.ca/problem/ccc20j1", "ccc20j1", "dmoj"],
  ["https://acmicpc.net.example.com/problem/1000", undefined, undefined],
])("%s is problem %s", (url, id, judge) => {
  expect([problemAt(url)?.id, problemAt(url)?.judge]).toEqual([id, judge]);
});

test("new starts a problem that runs, from the user's template if there is one, and never replaces one", async () => {
  const workspace = doubling();
  expect((await workspace.run(["new", "https://dmoj.ca/problem/aplusb"])).status).toBe(0);
  expect(JSON.parse(workspace.read("problems/aplusb/problem.json"))).toMatchObject({ judge: "dmoj" });
  expect((await workspace.run(["try", "aplusb"], { input: "7" })).stdout).toBe("7\n");

  workspace.write({ "problems/_template/solution.py": "mine", "problems/aplusb/solution.ts": "work" });
  await workspace.run(["new", "문제-1"]);
  expect(workspace.list("problems/문제-1")).toEqual(["problem.json", "solution.py"]);
  expect((await workspace.run(["new", "APLUSB"])).status).toBe(2);
  expect(workspace.read("problems/aplusb/solution.ts")).toBe("work");
});

test.each(["../x", "a/b", "lib", "CON", "\x1b[31m", ""])("new refuses the id %j", async (id) => {
  const workspace = doubling();
  const { status, all } = await workspace.run(["new", id]);
  expect([status, all.includes("\x1b"), workspace.list("problems")]).toEqual([2, false, ["p"]]);
});

test("add picks a free name, notices a duplicate, keeps a contradiction and judges", async () => {
  const workspace = doubling({ in: "4\r\n", right: "8", wrong: "9", "fixtures/p/MY-1.in": "stray" });
  const add = (answer) => workspace.run(["add", "p", "--input", "in", "--answer", answer]);
  expect(await add("right")).toMatchObject({ status: 0, stdout: expect.stringContaining("AC   my-2") });
  expect((await add("right")).stdout).toContain("already there, as my-2");
  expect(await add("wrong")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("my-2 has the same input"),
  });
  expect(workspace.list("fixtures/p")).toEqual([
    "1.in",
    "1.out",
    "MY-1.in",
    "my-2.in",
    "my-2.out",
    "my-3.in",
    "my-3.out",
  ]);
});

test("add takes a missing answer from the brute force, never from the solution", async () => {
  const workspace = doubling({ "problems/p/solution.js": "console.log(0);" });
  expect((await workspace.run(["add", "p"], { input: "5" })).status).toBe(2);
  expect(workspace.list("fixtures/p")).toHaveLength(2);
  expect(
    (await workspace.write({ "problems/p/brute.js": DOUBLE }).run(["add", "p"], { input: "5" })).status,
  ).toBe(1);
  expect(workspace.read("fixtures/p/my-1.out")).toBe("10\n");
});
