// The quick checks. problems.slow.test.ts verifies each problem in full, and on the judges' Node versions.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../scripts/runtimes.ts";
import { PROBLEM_IDS, bundleOf, outputOf } from "../scripts/testing/shipped.ts";

describe.each(PROBLEM_IDS)("problem %s", (id) => {
  const paths = readdirSync(join(ROOT, "fixtures", id)).map((name) => join(ROOT, "fixtures", id, name));

  test("solves its stored cases", () => {
    const bundle = bundleOf(`import "../${id}/solution.ts";`);
    const inputs = paths.filter((path) => path.endsWith(".in"));
    const answers = inputs.map((path) => readFileSync(path.replace(/in$/, "out"), "utf8"));
    expect(inputs).not.toEqual([]);
    expect(inputs.map((path) => outputOf(bundle, readFileSync(path)))).toEqual(answers);
  });

  test("has no fixture over 100 KB", () => {
    expect(paths.filter((path) => statSync(path).size > 100_000)).toEqual([]);
  });
});
