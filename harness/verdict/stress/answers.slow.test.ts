import { expect, test } from "vitest";
import { burning, doubling } from "../../../scripts/testing/workspace.ts";

const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));';
const doublingAfter = (delay) => `${READ} ${delay} console.log(2 * n);`;

test.each([
  [
    "that takes over a second",
    { "problems/p/reference.js": doublingAfter(`if (n > 50000) ${burning(1200)}`) },
  ],
  [
    "beside a brute force that hangs",
    {
      "problems/p/reference.js": doublingAfter(""),
      "problems/p/brute.js": doublingAfter("while (n > 1 && n !== 21);"),
    },
  ],
])("bundle checks the largest input against a reference %s", async (_, oracles) => {
  const workspace = doubling({
    "problems/p/solution.js": `${READ} console.log(n > 50000 ? 0 : 2 * n);`,
    "problems/p/cases.ts":
      'import { defineCases } from "tsjudge"; export default defineCases({ random: (random) => [random.size(1, 100000)] });',
    ...oracles,
  });
  expect(await workspace.run(["bundle", "p"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /WA {2}on the generated input largest[^]*does not allow this input, drop it/,
    ),
  });
});

test("bundle tries a few values that are all at their lowest", async () => {
  const sum = (value) =>
    `const [, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number); console.log(${value});`;
  const workspace = doubling({
    "fixtures/p/1.in": "1\n42\n",
    "problems/p/solution.js": sum("a.length === 3 && a.every((x) => x === -999) ? 0 : a[0]"),
    "problems/p/brute.js": sum("a[0]"),
    "problems/p/cases.ts":
      'import { defineCases } from "tsjudge"; export default defineCases({ random(random) { const n = random.size(1, 99); return [n, random.ints(n, -999, 999)]; } });',
  });
  expect((await workspace.run(["bundle", "p"])).stdout).toContain("WA  on the generated input few-lowest");
});

test("bundle's last line is sure of a failure only if a stored case shows it", async () => {
  const workspace = doubling({
    "problems/p/solution.js": `${READ} if (n === 1) null.x; console.log(2 * n);`,
    "problems/p/cases.ts": "export default { random: (random) => [random.size(1, 9)] };",
  });
  const lastLine = async () => (await workspace.run(["bundle", "p"])).stdout.trimEnd().split("\n").at(-1);
  const hedged = "Do not submit it yet: it would fail on BOJ, if the statement allows that input.";
  // The second time, the input is among the cases.
  expect([await lastLine(), await lastLine()]).toEqual([hedged, hedged]);
  workspace.write({ "fixtures/p/2.in": "1", "fixtures/p/2.out": "2" });
  expect(await lastLine()).toBe("Do not submit it yet: it would fail on BOJ.");
});
