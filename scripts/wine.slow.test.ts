import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TSJUDGE_HOME, WORKSPACE, isWineReady, startAfresh, tsjudgeUnderWine } from "./under-wine.ts";

// It pairs neighbours by weight, which passes the samples.
const WRONG = `function solution(people, limit) {\r
  people.sort((a, b) => a - b);\r
  let boats = 0;\r
  for (let i = 0; i < people.length; i += people[i] + people[i + 1] <= limit ? 2 : 1) boats++;\r
  return boats;\r
}\r\n`;

test.runIf(isWineReady())(
  "on Windows Node, a user with a Hangul name gets a counterexample for a built-in problem",
  () => {
    startAfresh();
    expect(tsjudgeUnderWine(["init", "--js"])).toMatchObject({
      status: 0,
      output: expect.stringContaining("홍길동"),
    });
    expect(tsjudgeUnderWine(["new", "42885"])).toMatchObject({ status: 0 });
    writeFileSync(join(WORKSPACE, "problems", "42885", "solution.js"), WRONG);
    const { status, output } = tsjudgeUnderWine(["bundle", "42885", "--json"]);
    const [{ verdict, advice, cases }] = JSON.parse(output.slice(output.indexOf("{"))).problems;
    expect([status, verdict, advice]).toEqual([1, "WA", "hold"]);
    expect(cases.filter(({ name }) => name.startsWith("sample")).map((each) => each.verdict)).toContain("AC");
    expect(existsSync(TSJUDGE_HOME)).toBe(true);
  },
  600_000,
);
