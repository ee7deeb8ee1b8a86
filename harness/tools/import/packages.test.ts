import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DOUBLE, onLinux } from "../../../scripts/testing/command.ts";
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
    const group = 'output_validator_args: [case_sensitive, float_absolute_tolerance, "{{eps}}"]\n';
    const { settings, cases, stdout } = await imported(
      kattis(
        utf16("name: {ko: 반, en: Half}\r\nconstants: {eps: 0.01}\r\nlimits: {time_limit: 3, memory: }\r\n"),
        {
          "data/sample/test_group.yaml": group,
          "data/secret/test_group.yaml": group,
          "data/sample/1.in": "2\n",
          "data/sample/1.ans": "1\n",
          "data/sample/1.out": "1.001\n",
          "data/invalid_input/1.in": "x\n",
        },
      ),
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

  test("whose groups differ gets the strictest flags, and one with no time limit the least", async () => {
    const { settings, stdout } = await imported(
      kattis("Limits: {memory: 1}", {
        "data/testdata.yaml": "output_validator_flags: float_tolerance 0.1",
        "data/secret/hard/testdata.yaml":
          "output_validator_flags: float_tolerance 0.001 space_change_sensitive",
        "data/secret/hard/1.in": "2\n",
        "data/secret/hard/1.ans": "1\n",
      }),
    );
    expect(settings()).toMatchObject({ tolerance: 0.001, comparison: "exact", timeLimitMs: 1000 });
    expect(stdout).toMatch(
      /differ in validator flags[^]*"Limits" of its problem.yaml is unknown[^]*no time limit/,
    );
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

  test("is judged by its output validator, with its arguments and constants", async () => {
    const { printing } = await imported(
      kattis("validation: custom\nvalidator_flags: ye\nconstants: {end: s네}", {
        "output_validators/v/v.js": `process.exit(require("fs").readFileSync(0, "utf8").trim() === process.argv[5] + "{{end}}" ? 42 : 43);`,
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
    "data/secret/a/2.ans": "../1.ans",
    "data/secret/b": "../../more/",
    "data/secret/loop.in": "loop.in",
    "data/secret/up": "..",
  };
  const LINKED = kattis("", {
    "shared/2.in": "2\n",
    "more/3.in": "3\n",
    "more/3.ans": "1.5\n",
    "data/secret/a/notes.md": "",
  });

  test("in a zip has its links followed", async () => {
    const links = Object.fromEntries(Object.entries(LINKS).map(([name, link]) => [name, { link }]));
    const { cases, stdout, workspace } = await imported({ ...LINKED, ...links });
    expect([cases(), workspace.read("fixtures/q/a-2.in")]).toEqual([["1", "a-2", "b-3"], "2\n"]);
    expect(stdout).toContain("loop.in: a link that leads to nothing");
  });

  test.skipIf(!onLinux)("in a folder has its links followed", async () => {
    const [source, workspace] = [folder(LINKED), doubling()];
    for (const [name, link] of Object.entries(LINKS)) symlinkSync(link, source.path(name));
    expect((await workspace.run(["import", "q", source.root])).stdout).toContain("fixtures/q: 1, a-2, b-3\n");
    expect((await workspace.run(["import", "r", source.path("data")])).stdout).toContain(
      "For the limits and checker, import",
    );
  });
});

const polygon = ({ judging = "", tests = "<test/>", assets = "", files = "" }, more = {}) => ({
  "problem.xml": `<?xml version="1.0"?><problem><names><name language="english" value="A &amp; B"/></names>
    <judging input-file="" ${judging}><testset name="tests"><time-limit>1500</time-limit>
    <memory-limit>67108864</memory-limit><input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>${tests}</tests></testset></judging>
    <files>${files}</files><assets>${assets}</assets></problem>`,
  "tests/01": "1\r\n",
  "tests/01.a": "2\r\n",
  ...more,
});
const checker = (path) => `<checker type="testlib"><source path="${path}"/></checker>`;

describe("a Polygon package", () => {
  test("brings its limits and checker, and not the checker's tests", async () => {
    const { settings, cases, printing } = await imported(
      polygon(
        { assets: checker("files/check.js") },
        {
          "files/check.js": 'process.exit(require("fs").readFileSync(process.argv[3], "utf8") % 2);',
          "files/tests/checker-tests/01": "9\n",
          "files/tests/checker-tests/01.a": "9\n",
        },
      ),
    );
    expect(settings()).toMatchObject({
      title: "A & B",
      judge: "codeforces",
      timeLimitMs: 1500,
      memoryLimitMb: 64,
    });
    expect(cases()).toEqual(["01"]);
    expect([(await printing("8")).verdict, (await printing("7")).verdict]).toEqual(["AC", "WA"]);
  });

  test("of the standard kind has its missing tests made by its generators and main solution", async () => {
    const { workspace, stdout } = await imported(
      polygon(
        {
          tests: '<test points="1"/><test cmd="gen 3 4"/><test cmd="gone 1"/>',
          files: '<executables><executable><source path="files/gen.js"/></executable></executables>',
          assets: `<solutions><solution tag="wrong-answer"><source path="solutions/a.js"/></solution>
            <solution tag="main"><source path="solutions/b.js"/></solution></solutions>`,
        },
        {
          "files/gen.js": "console.log(process.argv[2] * process.argv[3]);",
          "solutions/a.js": "",
          "solutions/b.js": DOUBLE,
        },
      ),
    );
    expect(["in", "out"].map((side) => workspace.read(`fixtures/q/02.${side}`))).toEqual(["12\n", "24\n"]);
    expect(stdout).toMatch(/tests\/03: missing[^]*scoring is not supported/);
  });

  test("whose generator crashes has that test named by every verdict, until an import brings it", async () => {
    const described = {
      tests: '<test/><test cmd="gen 1"/>',
      files: '<executables><executable><source path="files/gen.js"/></executable></executables>',
    };
    const { workspace, printing } = await imported(
      polygon(described, { "files/gen.js": "process.exit(3);" }),
    );
    expect(await printing("2")).toMatchObject({
      verdict: "AC",
      notes: [expect.stringContaining("leaves out 1 test that could not be imported: 02")],
    });
    workspace.write({ "full.zip": zip(polygon(described, { "tests/02": "3\n", "tests/02.a": "2\n" })) });
    await workspace.run(["import", "q", "full.zip"]);
    expect(await printing("2")).toMatchObject({ verdict: "AC", notes: [], cases: [{}, {}] });
  });

  test.each([
    [{}, "lib"],
    [{ "problems/lib/testlib.h": "older" }, "q"],
  ])("shares its testlib.h, unless the workspace has another (%j)", async (own, home) => {
    const files = { "files/check.cpp": '#include "testlib.h"', "files/testlib.h": "header" };
    const { workspace } = await imported(polygon({ assets: checker("files/check.cpp") }, files), own);
    expect(workspace.read(`problems/${home}/testlib.h`)).toBe("header");
    expect(workspace.list("problems/q").includes("testlib.h")).toBe(home === "q");
  });
});

describe("a testcase.ac problem", () => {
  const FILES = {
    "metadata.yaml":
      'title: "두 배"\nexternalLink: "https://www.acmicpc.net/problem/1000"\ntimeLimitMs: 500\nmemoryLimitMb: 128\n',
    "sample_1.in": "1\n",
    "sample_1.out": "2\n",
    "additional_1.in": "1\n",
    "testcase_big.txt": "50\n",
    "correct_a.rs": "",
    "correct_b.js": DOUBLE,
    "generator_a.cpp": '#include "testlib.h"',
    "generator_b.go": "",
    "singlegen_1.py": "print(9)",
    "singlegen_1.py.out": "18",
    "validator.cpp": '#include "testlib.h"',
    "rejected_a.js": "",
  };

  test("brings its programs and the repository's testlib.h, and has its inputs answered", async () => {
    const inRepository = Object.entries(FILES).map(([name, text]) => [`testcase/boj/1000/${name}`, text]);
    const source = folder({ ...Object.fromEntries(inRepository), "third_party/testlib/testlib.h": "header" });
    const workspace = doubling();
    const words = ["import", "1000", source.path("testcase/boj/1000")];
    expect((await workspace.run(words)).stdout).toMatch(
      /supplied 1 answer[^]*generator_b.go is in a language[^]*stress 1000/,
    );
    expect(workspace.list("problems/1000")).toEqual([
      "generator_a.cpp",
      "problem.json",
      "reference.js",
      "singlegen_1.py",
      "solution.ts",
      "validator.cpp",
    ]);
    expect(workspace.read("problems/lib/testlib.h")).toBe("header");
    expect(workspace.list("fixtures/1000").map((name) => workspace.read(`fixtures/1000/${name}`))).toEqual([
      "1\n",
      "2\n",
      "50\n",
      "100\n",
    ]);
    expect((await workspace.run(words)).stdout).not.toMatch(/Created|Set in|Kept|supplied/);
  });

  test("says what it lacks", async () => {
    const { stdout, cases } = await imported({
      ...FILES,
      "metadata.yaml": "isSpecialJudge: true\ntimeLimitMs: 0",
      "correct_b.js": "throw 1;",
    });
    expect(stdout).toMatch(
      /testcase_big.txt: .*failed with RE[^]*both limits[^]*has no checker[^]*need testlib.h/,
    );
    expect(cases()).toEqual(["sample_1"]);
  });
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
  ["command-line arguments", kattis("", { "data/secret/test_group.yaml": "args: [a]" })],
  ["files to open", kattis("", { "data/secret/1.files/a.txt": "" })],
  ["include/", kattis("", { "include/default/driver.js": "" })],
  ["multi-pass", polygon({ judging: 'run-count="2"' })],
  ["output.txt", polygon({ judging: 'output-file="output.txt"' })],
  ["cannot run", polygon({ assets: checker("check.pas") }, { "check.pas": "" })],
  ["checker is missing", polygon({ assets: checker("files/gone.cpp") })],
  ["grader.cpp", polygon({ files: '<resources><file path="grader.cpp" for-types="cpp.*"/></resources>' })],
])("a rule that cannot be followed is named, and gives JE: %s (%#)", async (cause, files) => {
  const { stdout, printing } = await imported(files);
  expect(stdout).toContain(cause);
  const result = await printing("problem.xml" in files ? "2" : "0.5");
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

  test.each(["v.js", "v.rs"])("a checker and reference stand in for the package's (%s)", async (name) => {
    const own = { "problems/q/checker.ts": "mine", "problems/q/reference.js": "mine" };
    const files = kattis("", { [`output_validator/${name}`]: "", "submissions/accepted/a.js": DOUBLE });
    const { workspace, settings, stdout } = await imported(files, own);
    expect(Object.keys(settings())).toEqual(["judge", "timeLimitMs", "memoryLimitMb"]);
    expect(Object.keys(own).map(workspace.read)).toEqual(["mine", "mine"]);
    expect(stdout).toContain("Kept your problems/q/reference.js");
  });
});

test.each([
  ["is not valid YAML", kattis("a: [")],
  ['"limits.memory" must be a number, not "1 GB"', kattis("limits: {memory: 1 GB}")],
  ['"timeLimitMs" must be a number from 1', kattis("limits: {time_limit: 1e9}")],
  [".timelimit in set.zip must be a number", kattis("", { ".timelimit": "soon" })],
  ["over 1 MB", kattis("#".repeat(2 ** 21))],
  ["is not valid XML", { "problem.xml": "<problem><judging></problem>" }],
  ['"problem" is missing', { "problem.xml": "<contest/>" }],
  ["holds 2 problems", { "a/problem.xml": "", "b/problem.xml": "" }],
])("a package that is refused changes nothing: %s", async (cause, files) => {
  const { status, stderr, workspace } = await imported(files);
  expect([status, stderr, workspace.list("problems")]).toEqual([2, expect.stringContaining(cause), ["p"]]);
});
