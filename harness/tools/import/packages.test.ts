import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { onLinux } from "../../../scripts/testing/command.ts";
import { doubling, folder, utf16 } from "../../../scripts/testing/workspace.ts";
import { zip } from "../../../scripts/testing/zip.ts";

/** Imports the files, zipped below one folder, as problem q. */
async function imported(files, own = {}) {
  const inFolder = Object.entries(files).map(([name, content]) => [`pkg/${name}`, content]);
  const workspace = doubling({ "set.zip": zip(Object.fromEntries(inFolder)), ...own });
  const result = await workspace.run(["import", "q", "set.zip"]);
  return {
    ...result,
    workspace,
    settings: () => JSON.parse(workspace.read("problems/q/problem.json")),
    cases: () => workspace.list("fixtures/q").flatMap((name) => /^(.*)\.in$/.exec(name)?.[1] ?? []),
    printing: (text) =>
      workspace
        .write({ "try.js": `console.log(${JSON.stringify(text)});` })
        .judge("q", "--solution", "try.js"),
  };
}

const kattis = (yaml, more = {}) => ({
  "problem.yaml": yaml,
  "data/secret/1.in": "1\n",
  "data/secret/1.ans": "0.5\n",
  ...more,
});
const CUSTOM = { "output_validator/v.js": "process.exit(42);" };

describe("a Kattis package", () => {
  test("in the legacy format brings its limits and tolerance", async () => {
    const { settings, printing, stdout } = await imported(
      kattis("name: Half\nvalidator_flags: float_tolerance 1e-4\nlimits:\n  memory: 128\n  output: 4\n", {
        ".timelimit": "2.5\r\n",
      }),
    );
    expect(settings()).toEqual({
      title: "Half",
      judge: "kattis",
      timeLimitMs: 2500,
      memoryLimitMb: 128,
      outputLimitMb: 4,
      tolerance: 1e-4,
    });
    expect(stdout).toMatch(/timeLimitMs: 2500[^]*tolerance: 0.0001/);
    expect([(await printing("0.50001")).verdict, (await printing("0.501")).verdict]).toEqual(["AC", "WA"]);
  });

  test("in 2025-09 has its arguments in groups, and an example .out that is no answer", async () => {
    const group = 'output_validator_args: [case_sensitive, float_absolute_tolerance, "0.01"]\n';
    const { settings, cases, stdout } = await imported(
      kattis(utf16("name: {ko: 반, en: Half}\r\nlimits: {time_limit: 3, memory: }\r\n"), {
        "data/sample/test_group.yaml": group,
        "data/secret/test_group.yaml": group,
        "data/sample/1.in": "2\n",
        "data/sample/1.ans": "1\n",
        "data/sample/1.out": "1.001\n",
        "data/invalid_input/1.in": "x\n",
      }),
    );
    expect(settings()).toEqual({
      title: "Half",
      judge: "kattis",
      timeLimitMs: 3000,
      memoryLimitMb: 1024,
      caseSensitive: true,
      absoluteTolerance: 0.01,
    });
    expect(cases()).toEqual(["sample-1", "secret-1"]);
    expect(stdout).not.toContain("warning");
  });

  test("has its flags from the nearest folder, and is warned of for an unknown field and no time limit", async () => {
    const { settings, stdout } = await imported(
      kattis("Limits: {memory: 1}", {
        "data/testdata.yaml": "output_validator_flags: float_tolerance 0.1",
        "data/secret/testdata.yaml": "output_validator_flags: float_tolerance 0.001 space_change_sensitive",
      }),
    );
    expect(settings()).toMatchObject({ tolerance: 0.001, comparison: "exact", timeLimitMs: 1000 });
    expect(stdout).toMatch(/"Limits" of its problem.yaml is unknown[^]*no time limit/);
  });

  test.each([
    ["2025-09", ["1"]],
    ["legacy", ["1", "old"]],
  ])("in the format %s has the cases %j, beside a file called -old.in", async (version, names) => {
    const old = { "data/secret/-old.in": "2\n", "data/secret/-old.ans": "1\n" };
    const { cases, settings, stdout } = await imported(kattis(`problem_format_version: ${version}`, old));
    expect([cases(), settings().missingTests]).toEqual([names, undefined]);
    expect(stdout.includes("-old.in: the 2025-09 format ignores")).toBe(version !== "legacy");
  });

  test("with no time limit gets one step of its time_resolution", async () => {
    const { settings, stdout } = await imported(kattis("limits: {time_resolution: 0.25}"));
    expect(settings().timeLimitMs).toBe(250);
    expect(stdout).toContain("so 0.25 s, the least");
  });

  test("is judged by its output validator, with its arguments", async () => {
    const { printing } = await imported(
      kattis("validation: custom\nvalidator_flags: ye", {
        "output_validators/v/v.js": `process.exit(require("fs").readFileSync(0, "utf8").trim() === process.argv[5] + "s네" ? 42 : 43);`,
      }),
    );
    expect([(await printing("yes네")).verdict, (await printing("0.5")).verdict]).toEqual(["AC", "WA"]);
  });

  test("keeps its own testlib.h, which may speak Kattis's protocol, to itself", async () => {
    const { workspace, settings, cases } = await imported({
      "problem.yaml": "type: [pass-fail, interactive]",
      "data/secret/1.in": "1\n",
      "output_validator/v.C": '#include "testlib.h"\n#include "sub/a.h"',
      "output_validator/testlib.h": "",
      "output_validator/sub/a.h": '#include "b.h"',
      "output_validator/sub/b.h": '#include "a.h"',
    });
    expect(settings().interactor).toEqual({ file: "interactor.cpp", protocol: "kattis" });
    expect(workspace.list("problems/q")).toEqual([
      "interactor.cpp",
      "problem.json",
      "solution.ts",
      "sub",
      "testlib.h",
    ]);
    expect([workspace.list("problems/q/sub"), cases()]).toEqual([["a.h", "b.h"], ["1"]]);
    expect(workspace.list("problems/lib")).not.toContain("testlib.h");
  });

  const LINKS = {
    "data/secret/a/2.in": "../../../shared/2.in",
    "data/secret/a/2.ans": "../../../shared/2.ans",
    "shared/2.ans": "../data/secret/1.ans",
    "data/secret/b": "../../more/",
    "data/secret/loop.in": "loop.in",
    "data/secret/up": "..",
  };
  const LINKED = kattis("", {
    "shared/2.in": "2\n",
    "more/3.in": "3\n",
    "data/secret/a/notes.md": "",
  });

  test("in a zip has its links to files followed, and the rest listed as missing", async () => {
    const links = Object.fromEntries(Object.entries(LINKS).map(([name, link]) => [name, { link }]));
    const { cases, stdout, workspace, settings } = await imported({ ...LINKED, ...links });
    expect([cases(), workspace.read("fixtures/q/a-2.in")]).toEqual([["1", "a-2"], "2\n"]);
    expect(stdout).toContain("loop.in: a link that leads to no file");
    expect(settings().missingTests).toEqual(["data/secret/b", "data/secret/loop.in", "data/secret/up"]);
  });

  test.skipIf(!onLinux)("in a folder has its links followed", async () => {
    const [source, workspace] = [folder(LINKED), doubling()];
    for (const [name, link] of Object.entries(LINKS)) symlinkSync(link, source.path(name));
    expect((await workspace.run(["import", "q", source.root])).stdout).toContain("fixtures/q: 1, a-2\n");
    expect((await workspace.run(["import", "r", source.path("data")])).stdout).toContain(
      "For the limits and checker, import",
    );
  });
});

test("a package that lacks an answer has that test named by every verdict, until an import brings it", async () => {
  const files = kattis("", { "data/secret/2.in": "3\n" });
  const { workspace, printing } = await imported(files);
  expect(await printing("0.5")).toMatchObject({
    verdict: "AC",
    notes: [expect.stringContaining("leaves out 1 test that could not be imported: data/secret/2.in")],
  });
  workspace.write({ "full.zip": zip({ ...files, "data/secret/2.ans": "0.5\n" }) });
  await workspace.run(["import", "q", "full.zip"]);
  expect(await printing("0.5")).toMatchObject({ verdict: "AC", notes: [], cases: [{}, {}] });
});

test("a Polygon package gives its tests alone, and says which rules were not taken", async () => {
  const pair = (stem) => ({ [stem]: "1\n", [`${stem}.a`]: "2\n" });
  const { cases, stdout } = await imported({
    "problem.xml": "",
    "check.cpp": "",
    ...pair("tests/01"),
    ...pair("files/tests/checker-tests/02"),
  });
  expect(cases()).toEqual(["01"]);
  expect(stdout).toContain("rules in pkg/problem.xml, pkg/check.cpp were not taken");
});

test.each([
  ["multi-pass", kattis("type: multi-pass", CUSTOM)],
  ["answer files", kattis("type: submit-answer")],
  ["part scores", kattis("type: scoring\nvalidation: custom score", CUSTOM)],
  ["part scores", kattis("type: scoring", { "output_validator/v.py": 'open("score.txt")' })],
  ["cannot run", kattis("", { "output_validator/v.rs": "" })],
  ["more than one source", kattis("", { ...CUSTOM, "output_validator/run": "" })],
  ["validator is missing", kattis("validation: custom")],
  ["flags are unknown (float_tolerence 1)", kattis("validator_flags: float_tolerence 1")],
  [
    "other arguments",
    kattis("", {
      ...CUSTOM,
      "data/secret/1.yaml": "output_validator_args: [a]",
      "data/secret/2.in": "",
      "data/secret/2.ans": "",
    }),
  ],
  ["{{constants}}", kattis("constants: {eps: 1}", CUSTOM)],
  ["command-line arguments", kattis("", { "data/secret/test_group.yaml": "args: [a]" })],
  ["files to open", kattis("", { "data/secret/1.files/a.txt": "" })],
  ["include/", kattis("", { "include/default/driver.js": "" })],
])("a rule that cannot be followed is named, and gives JE: %s (%#)", async (cause, files) => {
  const { stdout, printing } = await imported(files);
  expect(stdout).toContain(cause);
  const result = await printing("0.5");
  expect([result.verdict, JSON.stringify(result)]).toEqual(["JE", expect.stringContaining(cause)]);
});

describe("what the user has", () => {
  const PACKAGE = kattis("limits: {time_limit: 3, memory: 64}\nvalidator_flags: float_tolerance 0.1");

  test.each([
    [
      { timeLimitMs: 2000, memoryLimitMb: 256 },
      { timeLimitMs: 3000, memoryLimitMb: 64 },
    ],
    [{ timeLimitMs: 2000 }, { timeLimitMs: 2000, memoryLimitMb: 64 }],
    [
      { timeLimitMs: 9000, memoryLimitMb: 256 },
      { timeLimitMs: 9000, memoryLimitMb: 256 },
    ],
  ])("limits of %j become %j", async (own, limits) => {
    const { settings, stdout } = await imported(PACKAGE, { "problems/q/problem.json": own });
    expect(settings()).toEqual({ ...limits, judge: "kattis", tolerance: 0.1 });
    expect(stdout.includes("Kept your timeLimitMs")).toBe(limits.timeLimitMs !== 3000);
  });

  test("a tolerance of one kind keeps out the package's of another", async () => {
    const { settings } = await imported(PACKAGE, { "problems/q/problem.json": { absoluteTolerance: 1e-9 } });
    expect(settings()).not.toHaveProperty("tolerance");
  });

  test.each(["v.js", "v.rs"])("a checker stands in for the package's (%s)", async (name) => {
    const own = { "problems/q/checker.ts": "mine" };
    const files = kattis("", { [`output_validator/${name}`]: "" });
    const { workspace, settings, stdout } = await imported(files, own);
    expect(Object.keys(settings())).toEqual(["judge", "timeLimitMs", "memoryLimitMb"]);
    expect(Object.keys(own).map(workspace.read)).toEqual(["mine"]);
    expect(stdout.includes("Kept your problems/q/checker.ts")).toBe(name === "v.js");
  });
});

test.each([
  ["is not valid YAML", kattis("a: [")],
  ['"limits.memory" must be a number, not "1 GB"', kattis("limits: {memory: 1 GB}")],
  ['"timeLimitMs" must be a number from 1', kattis("limits: {time_limit: 1e9}")],
  [".timelimit in set.zip must be a number", kattis("", { ".timelimit": "soon" })],
  ["over 1 MB", kattis("#".repeat(2 ** 21))],
  ["holds 2 problems", { "a/problem.yaml": "", "b/problem.yaml": "" }],
])("a package that is refused changes nothing: %s", async (cause, files) => {
  const { status, stderr, workspace } = await imported(files);
  expect([status, stderr, workspace.list("problems")]).toEqual([2, expect.stringContaining(cause), ["p"]]);
});
