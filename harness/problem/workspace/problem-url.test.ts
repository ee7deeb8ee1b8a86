import fc from "fast-check";
import { expect, test } from "vitest";
import { safeName } from "../../base/core/names.ts";
import { foreignProblemAt, problemAt, submitPage } from "./problem-url.ts";

// Address, id, judge, contest, and the path to submit at.
const PAGES = `
www.acmicpc.net/problem/1000                        1000            boj         -             /submit/1000
acmicpc.net/contest/problem/12/3                    contest-12-3    boj         boj12         /contest/problem/12/3
atcoder.jp/contests/abc300/tasks/abc300_a?lang=en   abc300_a        atcoder     abc300        /contests/abc300/submit?taskScreenName=abc300_a
codeforces.com/contest/1850/problem/b2              1850B2          codeforces  cf1850        /contest/1850/submit
m1.codeforces.net/problemset/problem/4/a            4A              codeforces  cf4           /problemset/submit/4/A
codeforces.ml/problemset/gymProblem/100524/A        100524A         codeforces  cf100524      /gym/100524/submit
codeforc.es/gym/100524/problem/A                    100524A         codeforces  cf100524      /gym/100524/submit
codeforces.com/group/Xy/contest/7/problem/A         7A              codeforces  cf7           /group/Xy/contest/7/submit
codeforces.com/problemsets/acmsguru/problem/99999/1 sgu-1           codeforces  -             /problemsets/acmsguru/submit/99999/1
open.kattis.com/problems/hello/                     hello           kattis      -             /problems/hello/submit
open.kattis.com/contests/ab1/problems/hello         hello           kattis      ab1           /contests/ab1/problems/hello/submit
open.kattis.com/challenge/hello                     hello           kattis      -             /challenge/hello
dmoj.ca/problem/aplusb                              aplusb          dmoj        -             /problem/aplusb/submit
school.programmers.co.kr/learn/courses/30/lessons/5 5               programmers -             /learn/courses/30/lessons/5
cses.fi/problemset/task/1729/                       cses-1729       other       -             /problemset/submit/1729/
cses.fi/241/task/A                                  cses-241A       other       cses241       /241/submit/A
usaco.org/index.php?page=viewproblem2&cpid=840      usaco-840       other       -             /index.php?page=viewproblem2&cpid=840
vjudge.net/problem/CodeForces-234A                  234A            codeforces  -             /problem/CodeForces-234A
vjudge.net.cn/problem/Baekjoon-1000#author=x        1000            boj         -             /problem/Baekjoon-1000
vjudge.net/problem/POJ-2391                         POJ-2391        other       -             /problem/POJ-2391
vjudge.net/contest/48#problem/B                     vjudge-48B      other       vjudge48      /contest/48#problem/B`
  .trim()
  .split("\n")
  .map((line) => line.split(/ +/));

test.each(PAGES)("%s is %s on %s", (address, id, judge, contest, submit) => {
  const page = problemAt(address)!;
  expect([page.id, page.judge, page.contest ?? "-"]).toEqual([id, judge, contest]);
  expect(submitPage({ id: "any", settings: { url: page.url } })!.replace(/^https:\/\/[^/]+/, "")).toBe(
    submit,
  );
});

test("on Codeforces's page of a whole contest, the title names the problem", () => {
  const address = "https://codeforces.com/contest/1/problems?locale=en";
  expect(problemAt(address)).toBeUndefined();
  expect(problemAt(address, "B. Sheets")).toMatchObject({
    id: "1B",
    url: "https://codeforces.com/contest/1/problem/B",
  });
});

test.each([
  ["https://www.spoj.com/problems/LCMSUM/", "spoj-LCMSUM"],
  ["http://poj.org/problem?id=1000", "poj-1000"],
  ["https://example.com/", undefined],
  ["https://codeforces.com/blog/1", undefined],
])("%s, which is no page that we know, is called %s", (address, id) => {
  expect(foreignProblemAt(address)?.id).toBe(id);
});

test.each([
  ["1000", {}, "https://acmicpc.net/submit/1000"],
  ["1000", { judge: "programmers" }, undefined],
  ["split", {}, undefined],
  ["1000", { url: "https://example.com/a" }, "https://example.com/a"],
])("%s with %j is submitted at %s", (id, settings, page) => {
  expect(submitPage({ id, settings })).toBe(page);
});

test("whatever is put into an address, the id is a safe name and the stored url reads the same", () => {
  const pages = fc
    .tuple(fc.constantFrom(...PAGES), fc.nat(60), fc.string({ maxLength: 4 }))
    .map(([[address], at, noise]) => problemAt(address.slice(0, at) + noise + address.slice(at)))
    .filter((page) => page !== undefined);
  for (const page of fc.sample(pages, 300))
    expect([safeName(page.id), problemAt(page.url)]).toEqual([page.id, page]);
});
