import { describe, expect, test, vi } from "vitest";
import { SPOILER, doublingEntry, ownHome, reading, usingCatalog } from "../../../scripts/testing/catalog.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { loadProblem } from "../workspace/resolve.ts";
import { workspaceAt } from "../workspace/workspace.ts";

const NO_SAMPLE = { "sample_1.in": undefined, "sample_1.out": undefined };
const solving = (solution = DOUBLE, files = {}) =>
  folder({ "problems/1000/solution.js": solution, "fixtures/.keep": "", ...files });
const empty = () => folder({ "problems/.keep": "", "fixtures/.keep": "" });
const using = (files) => usingCatalog({ 1000: doublingEntry(files) });
const namesOf = ({ cases }) => cases.map(({ name }) => name);

describe("the layer", () => {
  test("gives a lone solution its limits and samples, and says so", async () => {
    usingCatalog();
    expect(await solving().judge("1000")).toMatchObject({
      verdict: "AC",
      limits: { cpuMs: 3500 },
      cases: [{ name: "sample-1" }],
      notes: ["From the catalogue: the time limit, the memory limit, 1 sample."],
    });
  });

  test("needs none of the problem's folders", () => {
    usingCatalog();
    const { settings } = loadProblem(workspaceAt(folder().path("nowhere")), "1000");
    expect(settings).toEqual({ title: "두 배", timeLimitMs: 500, memoryLimitMb: 128 });
  });

  test("gives way to the user's limits and samples", async () => {
    usingCatalog();
    const own = solving(DOUBLE, {
      "problems/1000/problem.json": { timeLimitMs: 1000, memoryLimitMb: 64 },
      "fixtures/1000/sample-7.in": "1\n",
      "fixtures/1000/sample-7.out": "2\n",
    });
    const result = await own.judge("1000");
    expect(result).toMatchObject({ verdict: "AC", limits: { cpuMs: 5000 }, notes: [] });
    expect(namesOf(result)).toEqual(["sample-7"]);
  });

  test("keeps default limits in problem.json, and says that its own differ", async () => {
    usingCatalog();
    const own = solving(DOUBLE, { "problems/1000/problem.json": { timeLimitMs: 2000, memoryLimitMb: 256 } });
    const { limits, notes } = await own.judge("1000");
    expect(limits.cpuMs).toBe(8000);
    expect(notes.join()).toContain("the catalogue says 0.5 s and 128 MB");
  });

  test("goes by the page's address, and leaves another judge's number alone", async () => {
    usingCatalog();
    const own = solving(DOUBLE, {
      "problems/1000/problem.json": { judge: "codeforces" },
      "problems/twice/solution.js": DOUBLE,
      "problems/twice/problem.json": { url: "https://www.acmicpc.net/problem/1000" },
    });
    expect((await own.judge("1000")).message).toContain("has no cases");
    expect((await own.judge("twice")).verdict).toBe("AC");
  });
});

describe("new", () => {
  test("writes the limits and samples, and no program", async () => {
    using({ "sample_1.in": "21\r\n" });
    const own = empty();
    const { stdout } = await own.run(["new", "1000", "--memory-limit", "64"]);
    expect(stdout).toContain("From the catalogue: 두 배, 0.5 s, 64 MB, 1 sample, 1 generator, a reference");
    expect(JSON.parse(own.read("problems/1000/problem.json"))).toEqual({
      title: "두 배",
      timeLimitMs: 500,
      memoryLimitMb: 64,
    });
    expect(own.read("fixtures/1000/sample-1.in")).toBe("21\n");
    expect(own.list("problems/1000")).toEqual(["problem.json", "solution.ts"]);
  });

  test.each([
    ["1001", {}, "The catalogue has no problem 1001."],
    ["1000", { "correct_a.js": undefined }, "The catalogue has no reference for 1000."],
    ["1000", { "correct_a.js": undefined, "correct_a.rs": "" }, "correct_a.rs cannot be run here"],
    ["1000", { "metadata.yaml": "isSpecialJudge: true" }, "several right answers"],
  ])("says what is missing for %s: %j", async (number, files, said) => {
    using(files);
    const { status, stdout } = await empty().run(["new", number]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(said) });
  });

  test("says how to name a catalogue when none is in use", async () => {
    ownHome();
    expect((await empty().run(["new", "31000"])).stdout).toContain("tsjudge catalog https://");
  });
});

describe("a problem with no sample", () => {
  test("is judged on generated cases, which the reference answers", async () => {
    using(NO_SAMPLE);
    const right = await solving().judge("1000");
    expect(namesOf(right)).toEqual(["generated-1", "generated-2", "generated-3"]);
    expect(right).toMatchObject({ verdict: "AC", notes: [expect.stringContaining("3 generated cases")] });
    expect(await solving("console.log(1);").judge("1000")).toMatchObject({
      verdict: "WA",
      notes: expect.arrayContaining([expect.stringContaining("No sample vouches")]),
    });
  });

  test.each([
    [" *\n***", "AC", false],
    [" * \n*** ", "AC", false],
    [" *  \n***", "PE", false],
    [" *   \n***  ", "PE", false],
    [" * ***", "AC", true],
    [" *  ***", "PE", false],
  ])(
    "the output %j of a triangle is %s, with a note of its line breaks: %s",
    async (output, verdict, isNoted) => {
      using({
        ...NO_SAMPLE,
        "metadata.yaml": "outputOnly: true",
        "correct_a.js": 'console.log(" *\\n***");',
      });
      const result = await solving(`console.log(${JSON.stringify(output)});`).judge("1000");
      expect(result.verdict).toBe(verdict);
      expect(result.notes.join().includes("a space where the reference has a line break")).toBe(isNoted);
    },
  );

  test("has one case if it has no input", async () => {
    using({ ...NO_SAMPLE, "metadata.yaml": "outputOnly: true", "correct_a.js": "console.log(7);" });
    expect(await solving("console.log(8);").judge("1000")).toMatchObject({
      verdict: "WA",
      cases: [{ name: "no-input" }],
    });
  });
});

describe("the reference", () => {
  // A seeded generator would cost a process for each of hundreds of inputs.
  const usingOneInput = (files) =>
    using({ "generator_a.js": undefined, "singlegen_a.js": "console.log(7);", ...files });
  const stress = (own) => own.run(["stress", "1000", "--runs", "30", "--seed", "1"]);

  test("finds a wrong answer, and is not shown", async () => {
    const { catalog } = usingOneInput({});
    const { status, all } = await stress(solving("console.log(42);"));
    expect({ status, all }).toEqual({ status: 1, all: expect.stringContaining("WA") });
    for (const secret of [SPOILER, catalog.root]) expect(all).not.toContain(secret);
  });

  test.each([
    ["fails its sample", reading("console.log(3 * n);"), "gets WA on sample-1"],
    ["crashes", reading(`if (n !== 21) throw new Error("${SPOILER}"); console.log(42);`), "failed with RE"],
    ["does not build", `${SPOILER} (`, "does not compile here"],
  ])("is the catalogue's fault if it %s", async (_, source, said) => {
    const { catalog } = usingOneInput({ "correct_a.js": source });
    const { status, all } = await stress(solving());
    expect(all).toContain(`correct_a.js ${said}. That is the catalogue's fault`);
    expect(status).not.toBe(1);
    for (const secret of [SPOILER, catalog.root]) expect(all).not.toContain(secret);
  });

  test("gives way to another that passes the samples", async () => {
    usingOneInput({ "correct_a.js": "console.log(0);", "correct_b.js": DOUBLE });
    expect((await stress(solving())).status).toBe(0);
    expect((await stress(solving("console.log(42);"))).status).toBe(1);
  });

  test("gives way to the user's own", async () => {
    usingOneInput({ "correct_a.js": reading("console.log(n === 21 ? 42 : 0);") });
    expect((await stress(solving(DOUBLE, { "problems/1000/reference.js": DOUBLE }))).status).toBe(0);
  });
});

describe("with no C++ compiler", () => {
  const withoutTools = async (work) => {
    vi.stubEnv("PATH", "");
    try {
      return await work();
    } finally {
      vi.unstubAllEnvs();
    }
  };

  test("samples are judged, and new says how to get one", async () => {
    using({ "correct_a.js": undefined, "correct_a.cpp": "", "checker.cpp": "", "validator.cpp": "" });
    const started = await withoutTools(() => empty().run(["new", "1000"]));
    expect(started.stdout.match(/To get one, run `/g)).toHaveLength(1);
    expect((await withoutTools(() => solving().judge("1000"))).verdict).toBe("AC");
  });

  test("an output that only the checker could accept is not called wrong", async () => {
    using({ "checker.cpp": "" });
    const { verdict, cases } = await withoutTools(() => solving("console.log(1);").judge("1000"));
    expect([verdict, cases[0].message]).toEqual(["JE", expect.stringContaining("To get one")]);
  });
});
