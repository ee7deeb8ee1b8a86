import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { usingCatalog } from "../../../scripts/testing/catalog.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const repository = (files) => folder(files, "repo-");
const everything = ({ root }) => new Set(readdirSync(root, { recursive: true }));
const readme = (url) => `[문제 링크](${url})`;

test("a name with U+2005, or in decomposed Korean, is found as it is typed", async () => {
  usingCatalog();
  const own = repository({ ["백준/1000.\u2005두\u2005배/두\u2005배.js".normalize("NFD")]: DOUBLE });
  expect((await own.judge("백준/1000. 두 배/두 배.js")).verdict).toBe("AC");
  expect((await own.judge("백준")).verdict).toBe("AC");
});

test("cases saved beside a solution are used, unless the folder holds other problems", async () => {
  usingCatalog();
  const saved = (place) => ({ [`${place}/input1.txt`]: "1\r\n", [`${place}/output1.txt`]: "3" });
  const own = repository({
    "1000. 두 배/a.js": DOUBLE,
    ...saved("1000. 두 배"),
    "boj/1000.js": DOUBLE,
    ...saved("boj"),
  });
  expect((await own.judge("1000. 두 배/a.js")).cases).toMatchObject([
    { name: "sample-1", verdict: "AC" },
    { name: "saved-1", verdict: "WA" },
  ]);
  expect((await own.judge("boj/1000.js")).cases).toMatchObject([{ name: "sample-1" }]);
});

test.each([
  [
    "D2/1000. 두 배/a.js",
    readme("https://swexpertacademy.com/main/code/problem/problemDetail.do?id=1"),
    "no judge that tsjudge knows",
  ],
  [
    "week/1000.js",
    readme("https://www.acmicpc.net/problem/11000"),
    "Its path says 1000, but the README beside it says 11000",
  ],
  ["study-2024/two-sum.js", "", "Add --problem"],
])("%s is not taken for a BOJ problem", async (path, text, cause) => {
  usingCatalog();
  const own = repository({ [path]: DOUBLE, [path.replace(/[^/]+$/, "README.md")]: text });
  expect(await own.run(["judge", path])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("a link to itself costs one row of a folder", async () => {
  usingCatalog();
  const own = repository({ "boj/1000.js": DOUBLE });
  symlinkSync("1001.js", own.path("boj/1001.js"));
  const { stdout } = await own.run(["judge", "boj"]);
  expect(stdout).toMatch(/AC +1000 .*\n.*1001\.js +it cannot be read \(ELOOP\)/);
});

test("nothing is written into a repository that happens to have problems/ and fixtures/", async () => {
  usingCatalog();
  const own = repository({ "problems/1000/index.js": DOUBLE, "fixtures/users.json": "[]" });
  const before = everything(own);
  expect((await own.judge("problems/1000/index.js")).verdict).toBe("AC");
  expect(everything(own)).toEqual(before);
});

test("inside a repository a number means its one solution, or lists them", async () => {
  usingCatalog();
  const own = repository({
    ".git/HEAD": "",
    "a/1000.js": DOUBLE,
    "a/1000.py": "",
    "b/11000.js": "",
    "c/1001.js": "",
    "d/1001.js": "",
  });
  expect(
    (await own.run(["bundle", "1000", "--quick", "--json"], { cwd: own.path("b") })).json().problems[0]
      .verdict,
  ).toBe("AC");
  expect((await own.run(["bundle", "1001"])).stderr).toContain("Name one:\n  c/1001.js\n  d/1001.js");
});

test("a judge's name has any letter case", async () => {
  usingCatalog();
  const own = folder({
    "problems/1000/solution.js": DOUBLE,
    "problems/1000/problem.json": { judge: "BOJ" },
    "fixtures/.keep": "",
  });
  expect((await own.judge("1000")).verdict).toBe("AC");
});
