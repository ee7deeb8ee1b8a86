import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

const CASES = "export default { random: (r) => [r.int(1, 5)], large: { big: () => [99] } };";
const NINE_CASES = Object.fromEntries(
  [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((n) => [
    [`fixtures/p/${n}.in`, `${n}\n`],
    [`fixtures/p/${n}.out`, `${2 * n}\n`],
  ]),
);
const reading = (then) => `const n = Number(require("fs").readFileSync(0, "utf8")); ${then}`;

test("a brute force that crashes on the ninth stored case is not believed", async () => {
  const workspace = doubling({
    ...NINE_CASES,
    "problems/p/cases.ts": CASES,
    "problems/p/brute.js": reading("if (n === 9) null.x; console.log(2 * n);"),
  });
  expect(await workspace.run(["stress", "p"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/brute force is broken, or the case 9 is.*RE/),
  });
});

test.each([
  ["stress", "p"],
  ["add", "p"],
  ["judge", "p"],
  ["verify", "p", "--update"],
])("%s takes no answer from a brute force that gets a stored case wrong", async (...words) => {
  const workspace = doubling({ "problems/p/cases.ts": CASES, "problems/p/brute.js": "console.log(0);" });
  expect(await workspace.run(words, { input: "3\n" })).toMatchObject({
    status: 2,
    all: expect.stringMatching(/brute force is broken, or the case 1 is.*gets WA/),
  });
  expect(workspace.list("fixtures/p")).toEqual(["1.in", "1.out"]);
});

test("one that is only too slow for a stored case is believed", async () => {
  const workspace = doubling({
    "problems/p/solution.js": `${DOUBLE} console.log(0);`,
    "problems/p/cases.ts": CASES,
    "problems/p/brute.js": reading("while (n === 21); console.log(2 * n);"),
  });
  expect((await workspace.judge()).cases).toMatchObject([{}, { name: "big", verdict: "WA" }]);
});

test("a reference whose output ends in blank lines is believed", async () => {
  const workspace = doubling({
    "problems/p/cases.ts": CASES,
    "problems/p/reference.js": reading("console.log(`${2 * n}  \\n\\n`);"),
  });
  expect((await workspace.judge()).cases).toMatchObject([{}, { name: "big", verdict: "AC" }]);
});
