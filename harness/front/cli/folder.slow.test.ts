import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { ownHome } from "../../../scripts/testing/catalog.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const boats = (fits) => `function solution(people, limit) {
  people.sort((a, b) => a - b);
  let boats = 0;
  for (let low = 0, high = people.length - 1; low <= high; high--, boats++) if (people[low] + people[high] ${fits} limit) low++;
  return boats;
}`;
const RIGHT = boats("<=");
const WRONG = boats("<= limit && people[low] + 30 > people[high] && 0 <");
const TABLE = `[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/999999)
<h5>입출력 예</h5><table><tr><th>n</th><th>result</th></tr><tr><td>1</td><td>1</td></tr></table>`;

test("a folder's wrong solutions come first with their inputs, and only what changed is searched again", async () => {
  ownHome();
  const own = folder(
    {
      "a/999999. 그대로/README.md": TABLE,
      "a/999999. 그대로/a.js": "function solution(n) { return n; }",
      "b/42885.js": RIGHT,
      "c/42885.js": WRONG,
      "d/42885.js": "function solution( {",
      "notes.js": "",
    },
    "repo-",
  );
  const before = readdirSync(own.root, { recursive: true });
  const first = await own.run(["bundle", "."]);
  expect(first.status).toBe(1);
  expect(first.stdout).toMatch(
    /^Wrong\n +WA +42885 +c\/42885\.js *\n +input\n +\[\d+,\d+\]\n[^]*Unproven\n.*answers unchecked/,
  );
  expect(first.stdout).toContain(
    "5 solutions in .: 1 wrong, 0 worth a look, 1 unproven, 2 not judged, 1 passed",
  );
  expect(readdirSync(own.root, { recursive: true })).toEqual(before);

  own.write({ "c/42885.js": RIGHT });
  const second = await own.run(["bundle", "."]);
  expect(second.stdout).toContain(
    "0 wrong, 0 worth a look, 1 unproven, 2 not judged, 2 passed\n2 had not changed",
  );
});
