import { expect, test } from "vitest";
import { ownHome } from "../../../scripts/testing/catalog.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { contentText } from "../../base/files/content.ts";
import { loadProblem } from "../workspace/resolve.ts";
import { workspaceAt } from "../workspace/workspace.ts";
import { loadCasesFile, generate, generateFile } from "./cases-file.ts";

const casesIn = (files) =>
  loadCasesFile(loadProblem(workspaceAt(folder({ "fixtures/.keep": "", ...files }).root), "p"));

test("an entry's long input comes with its answer, the same from the harness, a process and the store", async () => {
  ownHome();
  const url = "https://school.programmers.co.kr/learn/courses/30/lessons/42885";
  const cases = await casesIn({ "problems/p/problem.json": { url, judge: "programmers" } });
  const order = { plan: { seed: "1", style: "highest", growth: Infinity } };
  const made = await generate(cases, order);
  // Everyone weighs the limit, and so needs a boat.
  expect(made).toMatchObject({ input: expect.stringMatching(/^\[240,/), entryAnswer: "50000\n" });
  const read = (path, facts) => ({ input: contentText({ path }), ...facts });
  expect(await generateFile(cases, order, undefined, read, "answer")).toEqual(made);
  const broken = { ...cases, guard: () => expect.unreachable(), artifacts: [] };
  expect(await generate(broken, order)).toEqual(made);
});

test("of calls that share a time-out, only the one that loops or throws fails", async () => {
  const cases = await casesIn({ "problems/p/cases.ts": "export default {};" });
  const calls = [
    () => 1,
    () => null.x,
    () => 2,
    () => {
      for (;;);
    },
    () => 3,
  ];
  const results = await Promise.all(
    calls.map((call) => cases.guard(1000, call).catch(({ message }) => message)),
  );
  expect(results).toEqual([
    1,
    expect.stringContaining("TypeError"),
    2,
    expect.stringContaining("did not finish"),
    3,
  ]);
});
