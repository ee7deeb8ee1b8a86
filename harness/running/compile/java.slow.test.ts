import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { has, onLinux } from "../../../scripts/testing/command.ts";
import { doubling } from "../../../scripts/testing/workspace.ts";

test.skipIf(!onLinux || !has("javac"))(
  "a java on PATH may be a shim that needs the user's environment",
  async () => {
    const workspace = doubling({
      "problems/p/solution.java":
        "class Main { public static void main(String[] a) { System.out.println(42); } }",
      "shims/java": '#!/bin/sh\nexec "${CHOSEN_JAVA:?}" "$@"\n',
    });
    chmodSync(workspace.path("shims/java"), 0o755);
    const env = {
      CHOSEN_JAVA: which.sync("java"),
      PATH: workspace.path("shims") + delimiter + process.env.PATH,
    };
    expect((await workspace.run(["judge", "--json"], { env })).json().problems[0].verdict).toBe("AC");
  },
);

const MAIN = "{ public static void main(String[] a) { System.out.println(42); } }";
const judged = (judge, code) =>
  doubling({ "problems/p/solution.java": code, "problems/p/problem.json": { judge } }).judge();

test.skipIf(!has("javac")).each([
  [`public class Any ${MAIN}`, { verdict: "AC", notes: [] }],
  [`class Main ${MAIN}`, { verdict: "CE", message: expect.stringContaining("as its public class") }],
  [
    `package a; public class Main ${MAIN}`,
    { verdict: "CE", message: expect.stringContaining("package line") },
  ],
])("on DMOJ: %s", async (code, expected) => {
  expect(await judged("dmoj", code)).toMatchObject(expected);
});
