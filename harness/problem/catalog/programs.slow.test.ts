import { readdirSync, statSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { doublingEntry, reading, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { DOUBLE, has } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

const ID = "31000";
const LARGEST = { "singlegen_a.js": "console.log(2e9);", "generator_a.js": undefined };
const OVERFLOWS = reading("console.log((2 * n) | 0);");
const using = (files, others?) => usingCatalog({ [ID]: doublingEntry(files), ...others });
const solving = (solution = DOUBLE) =>
  folder({ [`problems/${ID}/solution.js`]: solution, "fixtures/.keep": "" });

async function bundle(solution?) {
  const { status, json, stdout } = await solving(solution).run(["bundle", ID, "--json"]);
  return { status, stdout, ...json().problems[0] };
}

describe("of two references", () => {
  test.each([DOUBLE, reading("console.log(n < 99 ? 2 * n : 0);")])(
    "where the first overflows, the solution is neither failed nor passed: %s",
    async (solution) => {
      using({ ...LARGEST, "correct_a.js": OVERFLOWS, "correct_b.js": DOUBLE });
      expect(await bundle(solution)).toMatchObject({
        status: 0,
        advice: "unproven",
        stdout: expect.stringContaining(
          "correct_b.js give different answers to one input. That is the catalogue's fault",
        ),
      });
    },
  );

  test.each([
    ["agrees", DOUBLE],
    ["crashes", reading("console.log(n < 99 ? 2 * n : null.x);")],
  ])("where the first %s, a wrong answer is WA", async (_, first) => {
    using({ ...LARGEST, "correct_a.js": first, "correct_b.js": DOUBLE });
    expect(await bundle(OVERFLOWS)).toMatchObject({ status: 1, verdict: "WA" });
  });

  test("a case in place of samples on which they differ is JE", async () => {
    using({
      "sample_1.in": undefined,
      "sample_1.out": undefined,
      "correct_a.js": "console.log(0);",
      "correct_b.js": DOUBLE,
    });
    const { verdict, cases } = await solving().judge(ID);
    expect([verdict, cases[0].message]).toEqual(["JE", expect.stringContaining("give different answers")]);
  });
});

test("new promises no search where a reference has no input to answer", async () => {
  using({ "sample_1.in": undefined, "sample_1.out": undefined, "generator_a.js": undefined });
  const { stdout } = await folder({ "problems/.keep": "", "fixtures/.keep": "" }).run(["new", ID]);
  expect([stdout.includes("but no input to try it on"), stdout.includes("bundle")]).toEqual([true, false]);
});

test("a failed case in place of samples is not followed by the title of a failure that is no shorter", async () => {
  using({
    "sample_1.in": undefined,
    "sample_1.out": undefined,
    "generator_a.js": "console.log(10 + (process.argv[2] % 50));",
  });
  const { status, stdout } = await solving("console.log(1);").run(["bundle", ID]);
  expect([status, stdout]).toEqual([1, expect.not.stringContaining("on the generated input")]);
});

describe("what is stored", () => {
  test("a generator that was killed is run again", async () => {
    const flag = JSON.stringify(folder().path("ran"));
    const dying = `const fs = require("fs"); if (!fs.existsSync(${flag})) fs.writeFileSync(${flag}, ""), process.kill(process.pid, "SIGKILL");`;
    using({ ...LARGEST, "singlegen_a.js": `${dying} console.log(2e9);` });
    expect(await bundle(OVERFLOWS)).toMatchObject({ status: 0, advice: "unproven" });
    expect(await bundle(OVERFLOWS)).toMatchObject({ verdict: "WA" });
  });

  test.each([0, 10])("answers and inputs that are cut to %i bytes are made again", async (size) => {
    const { home } = using(LARGEST);
    await bundle();
    const paths = readdirSync(home.path("cache"), { recursive: true }).map((name) =>
      home.path(`cache/${String(name)}`),
    );
    const files = paths.filter((path) => statSync(path).isFile() && statSync(path).size > size);
    expect(files.length).toBeGreaterThan(1);
    for (const path of files) truncateSync(path, size);
    expect([(await bundle()).verdict, (await bundle(OVERFLOWS)).verdict]).toEqual(["AC", "WA"]);
  });
});

describe.runIf(has("g++"))("a program that needs a missing library", () => {
  const BOOSTED = "#include <boost/no_such_part.hpp>\n";

  test("is named with its cure, and the search goes on", async () => {
    using({ ...LARGEST, "validator.cpp": BOOSTED, "generator_b.cpp": BOOSTED });
    expect(await bundle(OVERFLOWS)).toMatchObject({
      verdict: "WA",
      stdout: expect.stringContaining("validator.cpp, generator_b.cpp cannot be run here. Install Boost"),
    });
  });

  test("leaves answers unchecked if it is the checker, even through a link that Git wrote as text", async () => {
    const files = { ...LARGEST, "checker.cpp": "../1/checker.cpp" };
    using(files, { 1: { "checker.cpp": BOOSTED } });
    expect(await bundle(OVERFLOWS)).toMatchObject({ status: 0, advice: "unproven" });
    expect((await solving("console.log(42.01);").judge(ID)).verdict).toBe("JE");
    expect((await solving(OVERFLOWS).run(["bundle", ID])).all).toContain(
      "checker.cpp cannot be run here. Install Boost",
    );
  });
});
