import { expect, test } from "vitest";
import { doubling } from "../../../scripts/testing/workspace.ts";
import { workspaceAt } from "../../problem/workspace/workspace.ts";
import { parseDelivery, receive } from "./companion.ts";

const PROBLEM = {
  name: "A. Stars",
  group: "Site - Spring Cup, Div. 2",
  url: "https://www.acmicpc.net/problem/2448",
  timeLimit: 1000,
  memoryLimit: 128,
  tests: [{ input: "3\n", output: "  *\n * *\n*****\n" }],
};
const send = (workspace, changes = {}) =>
  receive(workspaceAt(workspace.root), parseDelivery(JSON.stringify({ ...PROBLEM, ...changes })));
const settingsOf = (workspace, id) => JSON.parse(workspace.read(`problems/${id}/problem.json`));

test.each([
  ["  *  \n * * \n*****", "AC"],
  ["  *   \n * *  \n***** ", "AC"],
  ["  *\n * *\n*****", "AC"],
  ["  *    \n * * \n*****", "PE"],
  ["  *  \n * *\n*****", "PE"],
  [" *   \n * * \n*****", "PE"],
  ["  *  \n\n * * \n*****", "PE"],
])("on a sample whose padding the extension stripped, %j is %s", async (output, verdict) => {
  const workspace = doubling({ "try.js": `console.log(${JSON.stringify(output)});` });
  send(workspace);
  expect((await workspace.judge("2448", "--solution", "try.js")).verdict).toBe(verdict);
});

test("padding stays PE on a case that the extension did not send", async () => {
  const workspace = doubling({
    "try.js": 'console.log("*  \\n***");',
    "fixtures/99998/my-1.in": "2\n",
    "fixtures/99998/my-1.out": "*\n***\n",
  });
  // A built-in problem would bring its own samples.
  send(workspace, { tests: [], url: "https://www.acmicpc.net/problem/99998" });
  expect((await workspace.judge("99998", "--solution", "try.js")).verdict).toBe("PE");
});

test.each([
  ["https://codeforces.net/contest/1/problems", "1A", "codeforces", ["cf1"]],
  ["https://cses.fi/problemset/task/1729", "cses-1729", "other", ["spring-cup-div-2"]],
  ["https://stack.acmicpc.net/problem/preview/1", "A.-Stars", "boj", ["spring-cup-div-2"]],
  ["https://example.com/1", "A.-Stars", "other", ["spring-cup-div-2"]],
])("%s in a contest becomes %s on %s, tagged %j", (url, id, judge, tags) => {
  const { problem } = send(doubling(), { url, batch: { id: "b", size: 2 } });
  expect(problem).toMatchObject({ id, settings: { judge, tags } });
});

test("every address of a problem leads to one folder, under whatever id it has", async () => {
  const workspace = doubling({
    "problems/Old-Name/problem.json": { url: "https://cses.fi/problemset/task/1" },
  });
  await workspace.run(["new", "codeforces.com/contest/4/problem/a"]);
  const urls = [
    "https://codeforc.es/problemset/problem/4/A",
    "https://vjudge.net/problem/CodeForces-4A",
    "https://www.cses.fi/problemset/task/1/",
  ];
  expect(urls.map((url) => send(workspace, { url }).problem.id)).toEqual(["4A", "4A", "Old-Name"]);
  expect(settingsOf(workspace, "4A")).toMatchObject({ timeLimitMs: 1000, memoryLimitMb: 128 });
});

test("limits that the user chose are kept, with a note", async () => {
  const workspace = doubling();
  await workspace.run(["new", "2448", "--time-limit", "3"]);
  const { problem, notes } = send(workspace);
  expect(problem.settings.timeLimitMs).toBe(3000);
  expect(notes).toContain("The page says 1 s and 128 MB; your limits were kept.");
});

test.each(["input", "output"])("a file for %s alone gets a note", (side) => {
  expect(send(doubling(), { [side]: { type: "file", fileName: "a.txt" } }).notes.join()).toContain(
    "named file",
  );
});

test("an interactive problem gets a template and no cases, and a package's interactor takes over", async () => {
  const workspace = doubling({
    "pkg/problem.yaml": "type: interactive",
    "pkg/data/secret/1.in": "1",
    "pkg/output_validator/v.py": "",
  });
  send(workspace, { interactive: true });
  expect(workspace.read("problems/2448/interactor.ts")).toContain("defineInteractor");
  expect(workspace.list("fixtures/2448")).toEqual([]);
  await workspace.run(["import", "2448", "pkg"]);
  expect(settingsOf(workspace, "2448").interactor.file).toBe("interactor.py");
});

test("new takes limits and rules as flags", async () => {
  const workspace = doubling();
  const flags = "--judge atcoder --time-limit 0.5 --memory-limit 1GB --tolerance 1e-6 --no-extra-time";
  expect((await workspace.run(["new", "q", ...flags.split(" ")])).stdout).toMatch(/Next:[^]*tsjudge cases q/);
  expect(settingsOf(workspace, "q")).toEqual({
    judge: "atcoder",
    timeLimitMs: 500,
    memoryLimitMb: 1024,
    tolerance: 1e-6,
    extraTime: false,
  });
});

test.each([
  ["q --time-limit 2000", "seconds"],
  ["q --memory-limit lots", "such as 128"],
  ["q --tolerance 1e6", "below 1"],
  ["q --judge nowhere", "choices"],
  ["codeforces.com/contest/1/problems", "not the page of one problem"],
])("new %s is refused", async (words, cause) => {
  const workspace = doubling();
  const { status, stderr } = await workspace.run(["new", ...words.split(" ")]);
  expect([status, stderr, workspace.list("problems")]).toEqual([2, expect.stringContaining(cause), ["p"]]);
});

test("a Programmers page starts a function, apart from BOJ's problem of that number", async () => {
  const workspace = doubling({
    "problems/12906/solution.js": "",
    "fixtures/12906-2/1.in": "[7]",
    "fixtures/12906-2/1.out": "1",
  });
  await workspace.run([
    "new",
    "https://school.programmers.co.kr/learn/courses/30/lessons/12906?language=javascript",
  ]);
  expect(settingsOf(workspace, "12906-2").judge).toBe("programmers");
  expect((await workspace.judge("12906-2")).cases[0].message).toContain("Write the solution.");
});
