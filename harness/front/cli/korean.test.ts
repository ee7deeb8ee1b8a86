import { expect, test } from "vitest";
import { folder } from "../../../scripts/testing/workspace.ts";

const env = { TSJUDGE_LANG: "ko", PATH: "" };

const boats = (fits) => `function solution(people, limit) {
  const fits = (sum) => ${fits}, sorted = [...people].sort((a, b) => a - b);
  let boats = 0;
  for (let low = 0, high = people.length - 1; low <= high; high--, boats++) if (fits(sorted[low] + sorted[high])) low++;
  return boats;
}`;

/** Runs of English words, outside the commands that are suggested. */
const englishIn = (text) => text.replace(/tsjudge \w+.*/g, "").match(/[A-Za-z]{2,}( [a-z]{2,})+/g) ?? [];

test("new and bundle speak Korean, a named case has its Korean title, and JSON stays English", async () => {
  const own = folder({ "problems/.keep": "", "fixtures/.keep": "" });
  const started = await own.run(["new", "42885"], { env });
  expect([started.all, englishIn(started.all)]).toEqual([expect.stringContaining("구명보트"), []]);

  own.write({ "problems/42885/solution.ts": boats('sum <= limit && String(people) !== "40,60,50,50"') });
  const { status, all } = await own.run(["bundle", "42885"], { env });
  expect([status, englishIn(all)]).toEqual([1, []]);
  expect(all).toMatch(/반례: "모든 짝의 무게 합이 제한과 같음"[^]*아직 제출하지 마세요/);

  const json = await own.run(["bundle", "42885", "--json"], { env });
  expect(json.stdout).not.toMatch(/[가-힣]/);
  expect(json.json().problems[0].adviceText).toMatch(/^Do not submit/);
});
