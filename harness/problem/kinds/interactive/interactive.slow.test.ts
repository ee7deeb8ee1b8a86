import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { has, onLinux, tsjudge } from "../../../../scripts/testing/command.ts";
import { folder } from "../../../../scripts/testing/workspace.ts";

const guessing = (files) =>
  folder()
    .copy("problems/guess", "problems/lib")
    .write({ "fixtures/guess/1.in": "500", ...files });
const limited = { "problems/guess/problem.json": { judge: "other", timeLimitMs: 500, outputLimitMb: 1 } };

test("the worked example passes verify and bundle", async () => {
  expect(await tsjudge(["verify", "guess"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("as declared"),
  });
  expect((await guessing({}).run(["bundle", "guess"])).status).toBe(0);
});

test.each([
  ["for (;;);", "TLE", "over the time limit"],
  ["console.log(500); for (;;);", "TLE", "over the time limit"],
  ["setInterval(() => {}, 50);", "TLE", "sleeping or waiting"],
  ['for (;;) require("fs").writeSync(1, " ".repeat(9999));', "OLE", "more than 1 MB"],
])("limits bind the solution %s", async (code, verdict, message) => {
  const { cases } = await guessing({ ...limited, "s.js": code }).judge("guess", "--solution", "s.js");
  expect(cases).toMatchObject([{ verdict, message: expect.stringContaining(message) }]);
});

test("a long dialogue is not told to join its lines", async () => {
  const workspace = folder({
    "problems/p/solution.js": 'for (let i = 0; i < 110000; i++) require("fs").writeSync(1, "1\\n");',
    "problems/p/interactor.ts": "export default ({ output }) => output.ints(110000).length > 0;",
    "problems/p/problem.json": { timeLimitMs: 10_000 },
    "fixtures/p/1.in": "\n",
  });
  expect(await workspace.judge()).toMatchObject({ verdict: "AC", notes: [] });
});

test.skipIf(!onLinux)("a hung interactor is JE, and neither side outlives the run", async () => {
  const pids = folder();
  const leavePid = `require("fs").writeFileSync(${JSON.stringify(pids.root)} + "/" + process.pid, "");`;
  const workspace = guessing({
    ...limited,
    "problems/guess/interactor.ts": `${leavePid} export default () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`,
    "s.js": `${leavePid} require("fs").readFileSync(0);`,
  });
  const { cases } = await workspace.judge("guess", "--solution", "s.js");
  expect(cases).toMatchObject([
    { verdict: "JE", message: expect.stringContaining("did not finish in time") },
  ]);
  expect(pids.list(".")).toHaveLength(2);
  await expect.poll(() => pids.list(".").filter((pid) => existsSync(`/proc/${pid}/fd/0`))).toEqual([]);
});

test.skipIf(!onLinux || !has("g++"))("C++ that does not flush is told to", async () => {
  const source = (flush) =>
    `#include <cstdio>\nint main() { char reply[9]; puts("500"); ${flush} return scanf("%8s", reply) != 1; }`;
  const workspace = guessing({ "right.cpp": source("fflush(stdout);"), "wrong.cpp": source("") });
  expect((await workspace.judge("guess", "--solution", "right.cpp")).verdict).toBe("AC");
  expect((await workspace.judge("guess", "--solution", "wrong.cpp")).cases[0].message).toMatch(
    /deadlock[^]*fflush/,
  );
});
