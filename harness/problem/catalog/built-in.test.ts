import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { doublingEntry, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const empty = () => folder({ "problems/.keep": "", "fixtures/.keep": "" });
/** It pairs the two lightest, which passes both samples. */
const LIGHTEST_FIRST = `function solution(people, limit) {
  people.sort((a, b) => a - b);
  let boats = 0;
  for (let at = 0; at < people.length; boats++) at += people[at] + people[at + 1] <= limit ? 2 : 1;
  return boats;
}`;

test.each([
  ["42885"],
  ["구명보트"],
  ["구명 보트".normalize("NFD")],
  ["https://school.programmers.co.kr/learn/courses/30/lessons/42885"],
])("new %s writes the real parameters and the samples", async (typed) => {
  const own = empty();
  expect((await own.run(["new", typed])).stdout).toContain(
    "From the built-in catalogue: 구명보트, 2 samples",
  );
  expect(own.read("problems/42885/solution.ts")).toContain(
    "function solution(people: number[], limit: number): number",
  );
  expect(own.read("fixtures/42885/sample-1.in")).toBe("[70,50,80,50]\n100\n");
});

test("a bare number below 40,000 is BOJ's, and new says how to get Programmers' of that number", async () => {
  const own = empty();
  expect((await own.run(["new", "12909"])).stdout).toMatch(/This is BOJ's 12909\..*lessons\/12909/);
  expect((await own.run(["new", "12909", "--judge", "Programmers"])).stdout).toContain("올바른 괄호");
});

test("bundle finds a small counterexample with no set-up, and leaves no reference in the workspace", async () => {
  const own = empty().write({ "problems/42885/solution.js": LIGHTEST_FIRST });
  const [{ advice, verdict, failure }] = (await own.run(["bundle", "42885", "--json"])).json().problems;
  expect([advice, verdict]).toEqual(["hold", "WA"]);
  expect(JSON.parse(failure.input.split("\n")[0]).length).toBeLessThanOrEqual(4);
  const files = readdirSync(own.root, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  expect(
    files.filter((file) => readFileSync(`${file.parentPath}/${file.name}`, "utf8").includes("heavy--")),
  ).toEqual([]);
});

test("an entry lies over testcase.ac's catalogue, and under the user's files", async () => {
  usingCatalog({ 2178: doublingEntry() });
  const own = empty().write({
    "problems/2178/solution.js": "console.log(6);",
    "problems/2178/problem.json": { timeLimitMs: 3000 },
  });
  expect(await own.judge("2178")).toMatchObject({
    verdict: "AC",
    limits: { cpuMs: 11_000, memoryMb: 384 },
    cases: [{ name: "example-1" }],
  });
});

test("an illegal case of the user's is named, and does not break the reference", async () => {
  const own = empty().write({
    "problems/42885/solution.js": LIGHTEST_FIRST,
    "fixtures/42885/my-1.in": "[1]\n100\n",
    "fixtures/42885/my-1.out": "1\n",
  });
  const [{ verdict, notes }] = (await own.run(["bundle", "42885", "--json"])).json().problems;
  expect([verdict, notes.join()]).toEqual([
    "WA",
    expect.stringContaining("my-1 breaks the problem's constraints"),
  ]);
});

test.each([
  [["42885"], true],
  [["구명"], true],
  [["programmers", "2"], true],
  [["silver"], false],
])("catalog --list %j holds 구명보트: %s", async (words, isListed) => {
  const { problems } = (await empty().run(["catalog", "--list", ...words, "--json"])).json();
  expect(problems.length).toBeGreaterThan(0);
  const wanted = { judge: "programmers", id: "42885", level: 2, title: "구명보트" };
  expect(problems.filter(({ id }) => id === "42885")).toEqual(isListed ? [wanted] : []);
});

test.each([
  [0, "2 * n", "", "3 of 3 checks passed"],
  [2, "3 * n", "", "gets WA on it"],
  [2, "2 * n", 'cases: [{ en: "zero", ko: "영", make: () => [0] }],', '"0" is outside 1..30'],
])("verify gives %i for an entry that answers %s %s", async (status, answer, more, said) => {
  const own = folder({
    "catalog/boj/1000.ts": `import { defineProblem } from "tsjudge";
      export default defineProblem({ title: "두 배", level: "Bronze", samples: [{ input: "21", answer: "42" }],
        input: (io) => io.size(1, 30), answer: (n) => ${answer}, ${more} });`,
  });
  expect(await own.run(["verify", "catalog/boj/1000.ts"])).toMatchObject({
    status,
    stdout: expect.stringContaining(said),
  });
});
