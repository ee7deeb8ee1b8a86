import { expect, test } from "vitest";
import { has } from "../../../scripts/testing/command.ts";
import { READ, RIGHT, SUM, stress } from "../../../scripts/testing/summing.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";

const GENERATOR = `#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
  int seed = atoi(argv[1]), n = 1 + seed % 12;
  if (seed % 7 == 0) return 1;
  printf("%d\\r\\n", n);
  while (n--) printf("%d ", seed % 5 == 0 ? -1 : 1);
}`;
const VALIDATOR = `#include <cstdio>
int main() {
  for (int x; scanf("%d", &x) == 1;) if (x < 0) return fputs("FAIL negative", stderr), 3;
}`;

function imported(solution, files = {}) {
  return folder({
    "problems/p/solution.js": solution,
    "problems/p/reference.js": RIGHT,
    "problems/p/generator_random.cpp": GENERATOR,
    "problems/p/validator.cpp": VALIDATOR,
    "fixtures/.keep": "",
    ...files,
  });
}

const hasTools = has("g++") && has("python3");

test.skipIf(!hasTools)("generator programs work as they are, flaky and unbuilt ones too", async () => {
  const workspace = imported(`${READ}console.log(n > 2 || a[0] < 0 ? 0 : ${SUM});`, {
    "problems/p/generator_broken.cpp": "(",
    "problems/p/singlegen_1.py": "print(50000)\nprint('1 ' * 50000)",
  });
  const found = await stress(workspace);
  expect(found.failure).toMatchObject({ input: "3\n1 1 1 \n", verdict: "WA", minimal: false });
  expect(found.stderr).toMatch(/generator_random\.cpp gave no legal[^]*generator_broken\.cpp was left out/);

  workspace.write({ "problems/p/solution.js": `${READ}console.log(${SUM} % 1000);` });
  expect(await stress(workspace, "--runs", "10")).toMatchObject({
    runs: 10,
    extremes: 1,
    failure: { input: expect.stringMatching(/^50000\n/), minimal: false },
  });

  workspace.write({ "fixtures/p/mine.in": "1\n-1\n", "fixtures/p/mine.out": "-1\n" });
  expect((await workspace.run(["verify"])).stdout).toContain("mine is illegal: negative");
});

test("a generator of large inputs is asked for only a few", async () => {
  const workspace = folder({
    "problems/p/solution.js": RIGHT,
    "problems/p/generator_max.js": 'console.log(40000, "1 ".repeat(40000));',
    "fixtures/.keep": "",
  });
  expect(await stress(workspace)).toMatchObject({ status: 0, runs: 5 });
});

test("a generator that never gives a legal input is an error", async () => {
  const workspace = folder({
    "problems/p/solution.js": RIGHT,
    "problems/p/generator.js": "",
    "fixtures/.keep": "",
  });
  expect(await stress(workspace)).toMatchObject({
    status: 2,
    error: expect.stringContaining("printed nothing"),
  });
});

test("a module that cases.ts imports is no generator program", async () => {
  const workspace = folder({
    "problems/p/solution.js": RIGHT,
    "problems/p/generator.ts": "export const random = () => [1, 1];",
    "problems/p/cases.ts": 'import { random } from "./generator.ts"; export default { random };',
    "fixtures/.keep": "",
  });
  const { status, stderr } = await stress(workspace, "--runs", "3");
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("generator.ts")]);
});

test.each([
  [1, "answers checked on 1 sample only; the limits were not tried"],
  [20_000, "answers checked on 1 sample only; the largest input had 19.5 KB, which may be below the limits"],
])("a singlegen input with %i spaces is the evidence %j", async (spaces, evidence) => {
  const workspace = doubling({ "problems/p/singlegen.js": `console.log(" ".repeat(${spaces}) + 4);` });
  expect((await workspace.run(["bundle", "p", "--json"])).json().problems[0].evidence).toBe(evidence);
});
