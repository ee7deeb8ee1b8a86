import { expect, test } from "vitest";
import { has } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { ownFixturesOf } from "../../problem/workspace/fixtures.ts";

const PAIRS = 300;
const FILES = Object.fromEntries(
  Array.from({ length: 2 * PAIRS }, (_, n) => [`${n >> 1}.${n % 2 ? "in" : "out"}`, `${n}\n`]),
);

async function interrupted(workspace, words, signal) {
  const before = workspace.list("fixtures/p").length;
  const importing = workspace.start(words);
  await expect
    .poll(() => workspace.list("fixtures/p").length, { timeout: 60_000, interval: 5 })
    .toBeGreaterThan(before + 10);
  importing.child.kill(signal);
  await importing.ended;
}

const emptyProblem = () => folder({ "problems/p/solution.js": "", "fixtures/p/.keep": "" });
const stored = (workspace) =>
  Object.fromEntries(
    workspace
      .list("fixtures/p")
      .flatMap((name) => (name === ".keep" ? [] : [[name, workspace.read(`fixtures/p/${name}`)]])),
  );

test("Ctrl-C leaves nothing but whole pairs", async () => {
  const workspace = emptyProblem();
  await interrupted(workspace, ["import", "p", folder(FILES).root], "SIGINT");
  const files = stored(workspace);
  expect(FILES).toMatchObject(files);
  expect(Object.keys(files).length % 2).toBe(0);
});

test(
  "SIGKILL leaves no half pair in sight, and the next import stores each pair once",
  { timeout: 120_000 },
  async () => {
    const workspace = emptyProblem();
    const words = ["import", "p", folder(FILES).root];
    for (let kill = 0; kill < 2; kill++) {
      await interrupted(workspace, words, "SIGKILL");
      const pairs = ownFixturesOf({ fixturesFolder: workspace.path("fixtures/p") });
      expect(pairs.filter(({ inputs, answers }) => inputs.length !== 1 || answers.length !== 1)).toEqual([]);
    }
    await workspace.run(words);
    expect(stored(workspace)).toEqual(FILES);
  },
);

test("three imports at once store each pair once", async () => {
  const workspace = emptyProblem();
  const words = ["import", "p", folder(FILES).root];
  const results = await Promise.all([0, 1, 2].map(() => workspace.start(words).ended));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(stored(workspace)).toEqual(FILES);
});

test.skipIf(!has("g++"))("a Kattis interactor in C++ is built with its header, and decides", async () => {
  const source = folder({
    "problem.yaml": "validation: custom interactive\n",
    "data/secret/1.in": "4\n",
    "output_validators/v/codes.h": "enum { RIGHT = 42, WRONG = 43 };\n",
    "output_validators/v/v.cc": `#include <cstdio>
      #include "codes.h"
      int main(int, char** argv) {
        int n, got = 0;
        fscanf(fopen(argv[1], "r"), "%d", &n);
        printf("%d\\n", n), fflush(stdout), scanf("%d", &got);
        return got == 2 * n ? RIGHT : WRONG;
      }`,
  });
  const replying = (factor) =>
    `process.stdin.once("data", (n) => { console.log(${factor} * n); process.exit(); });`;
  const workspace = doubling({ "right.js": replying(2), "wrong.js": replying(3) });
  await workspace.run(["import", "q", source.root]);
  expect((await workspace.judge("q", "--solution", "right.js")).verdict).toBe("AC");
  expect((await workspace.judge("q", "--solution", "wrong.js")).verdict).toBe("WA");
});

test("after a testcase.ac import, stress finds a counterexample with nothing written", async () => {
  const source = folder({
    "metadata.yaml": "timeLimitMs: 1000\nmemoryLimitMb: 128\n",
    "sample_1.in": "2\n",
    "sample_1.out": "4\n",
    "correct_a.js": 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
    "generator_a.js": "console.log(3 + (process.argv[2] % 50));",
  });
  const workspace = doubling({
    "problems/q/solution.js": 'console.log(require("fs").readFileSync(0, "utf8") ** 2);',
  });
  await workspace.run(["import", "q", source.root]);
  expect((await workspace.judge("q")).verdict).toBe("AC");
  expect(await workspace.run(["stress", "q", "--time", "10"])).toMatchObject({
    status: 1,
    all: expect.stringContaining("WA"),
  });
});
