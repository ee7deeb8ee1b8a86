import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { doublingEntry, ownHome, reading, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder, utf16 } from "../../../scripts/testing/workspace.ts";
import { recognise } from "../../problem/workspace/recognise.ts";
import fc from "fast-check";

const link = (url) =>
  `# [Gold IV] 두 배\n\n[문제 링크](${url}) \n\n<p><a href="https://boj.kr/9999">다른 문제</a></p>`;
const FUNCTION = "function solution(words, n) { return words[n]; }";
const PROGRAMMERS = `${link("https://school.programmers.co.kr/learn/courses/30/lessons/1000?language=javascript")}
<h5>제한</h5><table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>2</td></tr></table>
<h5>입출력 예</h5>
<table class="table"><thead><tr>
<th>words</th>
<th>n</th>
<th>result</th>
</tr></thead><tbody>
<tr><td>["a&lt;b", &quot;c&amp;d&quot;]</td><td>1</td><td><code>"c&amp;d"</code></td></tr>
<tr><td>["x"]</td><td>0</td><td>"x"</td></tr>
</tbody></table>`;

function problemOf(path, files = {}, typed?) {
  const place = folder({ [path]: DOUBLE, ...files }, "repo-");
  const { judge, id } = recognise(place.path(path), typed).page;
  return `${judge} ${id}`;
}

test.each([
  ["백준/Gold/1753.\u2005최단경로/최단경로.js", "boj 1753"],
  ["백준/Gold/12100. 2048 (Easy)/2048 (Easy).js".normalize("NFD"), "boj 12100"],
  ["프로그래머스/2/12906. 기능개발/기능개발.js".normalize("NFD"), "programmers 12906"],
  ["boj/1753.js", "boj 1753"],
  ["42586.js", "programmers 42586"],
  ["2024/0312/BOJ_1753.js", "boj 1753"],
  ["week 3/1753_최단경로.js", "boj 1753"],
  ["2024-03-12/1753/index.js", "boj 1753"],
  ["1753_최단경로/dijkstra.js", "boj 1753"],
  ["1000/2024-03-12 1753.js", "boj 1753"],
])("%s is %s", (path, problem) => {
  expect(problemOf(path)).toBe(problem);
});

test.each([
  "week 3/1/a.js",
  "2024/index.js",
  "1225/a.js",
  "1753_1754.js",
  "leetcode/1753.js",
  "49999.js",
  "240312.js",
])("%s is left open", (path) => {
  expect(() => problemOf(path)).toThrow("Add --problem");
});

test("a README's link decides, unless it is an index or the path says otherwise", () => {
  const readme = link("https://www.acmicpc.net/problem/1753");
  expect(problemOf("a/b.js", { "a/readme.MD": utf16(readme) })).toBe("boj 1753");
  expect(problemOf("a/1000.js", { "a/README.md": "https://boj.kr/1000 https://boj.kr/1001" })).toBe(
    "boj 1000",
  );
  expect(() => problemOf("a/1000.js", { "a/README.md": readme })).toThrow(/says 1000, but .* says 1753/);
  expect(problemOf("a/1000.js", { "a/README.md": readme }, "2000")).toBe("boj 2000");
  expect(problemOf("a/b.js", {}, "https://atcoder.jp/contests/abc1/tasks/abc1_a")).toBe("atcoder abc1_a");
});

test("a BaekjoonHub folder is known by its number, whatever the title", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 35_000 }),
      fc.stringMatching(/^[가-힣a-z0-9][가-힣a-z0-9 ]{0,9}x$/),
      (id, title) => {
        expect(problemOf(`백준/${id}. ${title}/${title}.js`)).toBe(`boj ${id}`);
      },
    ),
    { numRuns: 20 },
  );
});

test("a Programmers solution is judged by its README's table, and not by the BOJ problem of its number", async () => {
  usingCatalog();
  const repository = folder({ "a/a.js": FUNCTION, "a/README.md": PROGRAMMERS });
  expect(await repository.judge("a/a.js")).toMatchObject({ id: "1000", verdict: "AC", cases: [{}, {}] });
  repository.write({ "a/a.js": FUNCTION.replace("[n]", "[0]") });
  expect((await repository.judge("a/a.js")).cases).toMatchObject([{ verdict: "WA" }, { verdict: "AC" }]);
});

test("a folder gets one table, in which nothing unjudged is AC", async () => {
  usingCatalog({ 1000: doublingEntry(), 1001: doublingEntry() });
  const repository = folder({
    "백준/1000.js": DOUBLE,
    "백준/1001.js": reading("console.log(n)"),
    "백준/again/1001.js": "(",
    "백준/1002.js": DOUBLE,
    "백준/notes.js": DOUBLE,
    "백준/node_modules/1000.js": DOUBLE,
    "백준/.git/1000.js": DOUBLE,
  });
  if (process.platform !== "win32")
    symlinkSync(folder({ "1000.js": DOUBLE }).path("1000.js"), repository.path("백준/BOJ_1000.js"));
  const { status, stdout } = await repository.run(["judge", "백준"]);
  expect(stdout).toMatch(/-- +1002 +1002\.js +nothing to judge it by/);
  expect(stdout).toContain("5 solutions in 백준: 1 AC, 1 WA, 1 CE, 2 not judged");
  expect(status).toBe(2);
  const { problems } = (await repository.run(["judge", ".", "--json"])).json();
  expect(problems.map(({ id, verdict }) => `${id} ${verdict}`)).toEqual([
    "1000 AC",
    "1001 WA",
    "1002 JE",
    "1001 CE",
    " JE",
  ]);
});

test("an id or a tag keeps its meaning beside a folder of that name", async () => {
  ownHome();
  const workspace = doubling({
    "p/1000.js": "",
    "easy/1000.js": "",
    "problems/p/problem.json": { tags: ["easy"] },
  });
  for (const word of ["p", "easy"])
    expect(await workspace.judge(word)).toMatchObject({ id: "p", verdict: "AC" });
});

test.each([
  [[], "solution.ts", "function solution(words: string[], n: number): string {"],
  [["--js"], "solution.js", "function solution(words, n) {"],
])(
  "after init %j, a pasted table gives a new function its signature, once",
  async (flags, name, signature) => {
    const workspace = folder();
    await workspace.run(["init", ...flags]);
    await workspace.run(["new", "42", "--judge", "programmers"]);
    await workspace.run(["add", "42"], { input: 'words\tn\tresult\n["a"]\t0\t"a"\n' });
    await workspace.run(["add", "42"], { input: 'other\tm\tresult\n["b"]\t0\t"b"\n' });
    expect(workspace.read(`problems/42/${name}`)).toContain(signature);
  },
);
