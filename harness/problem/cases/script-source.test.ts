import { expect, test } from "vitest";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { doubling, folder } from "../../../scripts/testing/workspace.ts";
import { loadCasesFile } from "./cases-file.ts";
import { ScriptSource } from "./script-source.ts";

const CASES = "problems/p/cases.ts";
const described = (body) => ({ [CASES]: `export default { input(io) {\n${body}\n} };` });

async function sourceOf(body, programObjection = (_text): string | undefined => undefined) {
  const { root, path } = folder(described(body));
  const workspace = { root, cacheFolder: path(".tsjudge") };
  const cases = await loadCasesFile({ folder: path("problems/p"), workspace, parts: {} } as never);
  return new ScriptSource(cases!, { label: "validator.cpp", programObjection } as never);
}

const largest = (source) => source.extremes(1).filter(({ size }) => size === "largest");
const inputsOf = async (recipes) =>
  (await Promise.all(recipes.map((each) => each.make()))).map((made) => made?.input);

test("a lone size is tried at its most, one below, near it, and anywhere in its range", async () => {
  const source = await sourceOf("io.size(1, 500_000);");
  const varied = (await inputsOf(Array.from({ length: 120 }, (_, index) => source.varied(1, index)))).map(
    Number,
  );
  expect(await inputsOf(largest(source))).toEqual(expect.arrayContaining(["500000\n", "499999\n"]));
  expect(new Set(varied.filter((n) => n > 460_000)).size).toBeGreaterThanOrEqual(20);
  expect(varied.some((n) => n < 5000)).toBe(true);
  expect(await largest(source)[0].make()).toMatchObject({
    sizes: [{ value: 500_000, most: 500_000 }],
  });
});

test("varied inputs of a long list stay short, and claim no limits", async () => {
  const source = await sourceOf("io.ints(io.size(1, 200_000), 1, 1e9);");
  const { input, sizes } = (await source.varied(1, 0).make())!;
  expect(input.length).toBeGreaterThan(4000);
  expect(input.length).toBeLessThanOrEqual(16_000);
  expect(sizes).toBeUndefined();
  expect(largest(source)).toHaveLength(9);
});

test("a size that an earlier one leaves no room for is the largest in an input of its own", async () => {
  const source = await sourceOf("io.size(1, Math.floor(10_000 / io.size(1, 10_000)));");
  expect(await inputsOf(largest(source))).toEqual(
    expect.arrayContaining(["10000 1\n", expect.stringMatching(/^1 (9\d{3}|10000)\n$/), "101 99\n"]),
  );
});

test("a grid also comes in patterns", async () => {
  const source = await sourceOf("const n = io.size(2, 1000); io.grid(n, n, [0, 1]);");
  expect(largest(source).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["largest-checkerboard", "largest-winding", "largest-stripes"]),
  );
});

test("an input that a validator program refuses is skipped, with a note", async () => {
  const source = await sourceOf("io.int(1, 2);", (text) => (text === "2\n" ? "n is even" : undefined));
  const inputs = await inputsOf(Array.from({ length: 20 }, (_, index) => source.random(1, index)));
  expect(new Set(inputs)).toEqual(new Set(["1\n", undefined]));
  expect(source.note()).toMatch(/^Skipped \d+ inputs .*validator\.cpp refuses it \(n is even\)/);
});

test.each([
  ["io.int(1, 99);\nio.require(false);", 3],
  ["io.int(1, 99);\nio.rows([1, 1e5], () => {\nio.require(io.int(1, 9) > 9);\n});", 4],
])("a require that cannot be met names its line (%#)", async (body, line) => {
  const { status, all } = await doubling(described(body)).run(["stress", "p"]);
  expect(status).toBe(2);
  expect(all).toContain("No input was found that keeps every rule");
  expect(all).toContain(`cases.ts:${line}`);
});

test("judge checks the fixtures against the description", async () => {
  expect((await doubling(described("io.int(1, 20);")).run(["judge"])).stdout).toContain("outside 1..20");
});

test.each([
  "int, pick, distinct, permutation, string, array, grid and tree",
  "int, bigint, pick, distinct, permutation, string, array, grid, tree and graph",
])("an earlier release's template counts as absent (%#)", async (calls) => {
  const template = `import { defineCases } from "tsjudge";

export default defineCases({
  // Returns the input's lines. Give the problem's real limits: size() keeps most inputs small.
  // There are also ${calls}.
  random(random) {
    const n = random.size(1, 100_000);
    return [n, random.ints(n, 1, 1_000_000_000)];
  },
});
`;
  const load = ({ root, path }) =>
    loadCasesFile({
      folder: path("problems/p"),
      workspace: { root, cacheFolder: path(".tsjudge") },
      parts: {},
    } as never);
  expect(await load(folder({ [CASES]: template.replaceAll("\n", "\r\n") }))).toBeUndefined();
  expect(await load(folder({ [CASES]: template.replace("100_000", "1000") }))).toBeDefined();
});

test("a large case follows the file that its generator reads", async () => {
  const workspace = doubling({
    "problems/p/solution.js": "console.log(42);",
    "problems/p/reference.js": DOUBLE,
  });
  const read = `readFileSync(${JSON.stringify(workspace.path("n.txt"))}, "utf8")`;
  workspace.write({
    [CASES]: `import { readFileSync } from "node:fs";\nexport default { large: { big: () => [${read}] } };`,
  });
  expect((await workspace.write({ "n.txt": "21" }).judge()).verdict).toBe("AC");
  expect((await workspace.write({ "n.txt": "22" }).judge()).verdict).toBe("WA");
});
