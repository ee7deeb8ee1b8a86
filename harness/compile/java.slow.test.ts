import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { has, onLinux } from "../../scripts/testing/command.ts";
import { doubling } from "../../scripts/testing/workspace.ts";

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
