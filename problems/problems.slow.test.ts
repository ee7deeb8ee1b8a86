import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TESTED_VERSIONS, runtimePath } from "../scripts/runtimes.ts";
import { ROOT, run, tsjudge } from "../scripts/testing/command.ts";
import { PROBLEM_IDS } from "../scripts/testing/shipped.ts";
import { folder } from "../scripts/testing/workspace.ts";

const sample = (id, suffix) => readFileSync(join(ROOT, "fixtures", id, `sample-1.${suffix}`), "utf8");
const runtimes = TESTED_VERSIONS.map((version) => runtimePath(version));

describe.each(PROBLEM_IDS)("problem %s", (id) => {
  test("passes verify", { timeout: 900_000 }, async () => {
    const { status, all } = await tsjudge(["verify", id]);
    expect(all).toMatch(/all legal[^]*brute\.ts[^]*random inputs[^]*as declared/);
    expect({ status, failures: all.match(/.*FAIL.*/g) }).toEqual({ status: 0, failures: null });
  });

  test("runs directly under tsx", async () => {
    const { stdout } = await run([process.execPath, "--import", "tsx", join(__dirname, id, "solution.ts")], {
      input: sample(id, "in"),
    });
    expect(stdout).toBe(sample(id, "out"));
  });

  test.skipIf(!runtimes.every(existsSync))(
    "bundles to under 8,000 bytes, and passes on the judges' Node versions",
    async () => {
      const out = folder().path("bundle.js");
      const { status, all } = await tsjudge(["bundle", id, "--out", out, "--node", runtimes[0]]);
      expect({ status, warnings: all.match(/warning.*/) }).toEqual({ status: 0, warnings: null });
      expect(statSync(out).size).toBeLessThan(8000);
      for (const node of runtimes.slice(1))
        expect((await tsjudge(["judge", id, "--solution", out, "--node", node])).status).toBe(0);
    },
  );
});

test("24090 needs no more than Node's default stack on sorted input", async () => {
  const input = `10000 49995000\n${Array.from({ length: 10_000 }, (_, index) => index + 1).join(" ")}\n`;
  expect(
    (await run([process.execPath, "--import", "tsx", join(__dirname, "24090", "solution.ts")], { input }))
      .stdout,
  ).toBe("1 1\n");
});
