import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { runtimePath } from "../../scripts/runtimes.ts";
import { ROOT, run } from "../../scripts/testing/command.ts";
import { doubling } from "../../scripts/testing/workspace.ts";

/** Line 2 holds `code`, in a function that no case calls. */
function bundling(code, judge = "boj", extension = "ts", files = {}) {
  const source = `console.log(42);\nfunction unreached(items${extension === "ts" ? ": number[]" : ""}) { ${code} }\nif (Date.now() < 0) unreached([]);\n`;
  return doubling({
    [`problems/p/solution.${extension}`]: source,
    "problems/p/problem.json": { judge },
    ...files,
  }).run(["bundle", "p"]);
}

test.each([
  ["items.toSorted();", "boj", "ts", "toSorted"],
  ["items.toSorted();", "boj", "js", "toSorted"],
  ["(items as any).findLast(Boolean);", "boj", "ts", "findLast"],
  ["items.at(-1);", "codeforces", "ts", "at does not"],
  ['items["at"](-1);', "codeforces", "js", "at does not"],
  ["const own = { at: (n: number) => n }; own.at(items.at(0)!);", "codeforces", "ts", "at does not"],
  ["const own = { with: () => 1 }; own.with(); items.with(0, 1);", "boj", "ts", "with does not"],
  ["structuredClone(items);", "boj", "js", "structuredClone"],
  ["Object.groupBy(items, String);", "dmoj", "js", "Object.groupBy"],
  ["new Map().keys().map(String);", "dmoj", "js", "keys().map"],
  ['require("node:readline/promises");', "boj", "js", "readline/promises"],
  ['const { styleText } = require("util"); styleText();', "boj", "js", "styleText"],
  ["/a/v.test(items);", "boj", "js", "flag v"],
  ["require(items[0]);", "boj", "js", "cannot be inlined"],
  ['require("left-pad");', "boj", "js", "left-pad"],
])("%s fails on %s (.%s)", async (code, judge, extension, message) => {
  const { status, all } = await bundling(code, judge, extension);
  expect(status).toBe(1);
  expect(all.split("\n").find((line) => line.startsWith("error"))).toMatch(
    new RegExp(`solution\\.${extension}:2:.*${message.replace(/[()]/g, "\\$&")}`),
  );
});

test.each([
  ["items.at(-1);", "boj", "ts"],
  ["items.findLast(Boolean);", "kattis", "ts"],
  ["items.toSorted();", "atcoder", "ts"],
  [
    "class Heap { toSorted() { return 1; } at() { return 2; } } new Heap().toSorted(); new Heap().at();",
    "codeforces",
    "ts",
  ],
  ["const own = { at: (n) => n }; own.at(1);", "codeforces", "js"],
  ["Array.prototype.at = function (n) { return this[n]; }; items.at(0);", "codeforces", "js"],
  ["const structuredClone = (x) => x; structuredClone(Object.keys(items).map(String));", "boj", "js"],
])("%s is fine on %s (.%s)", async (code, judge, extension) => {
  const { status, all } = await bundling(code, judge, extension);
  expect([status, all.match(/error.*|warning.*/)]).toEqual([0, null]);
});

test.each([
  ["const n: string = items[0]; return n;", "type error"],
  ['require("fs").readFileSync("/dev/stdin");', "denied on some BOJ problems"],
  ["process.exit();", "cuts the output short"],
  ['if (typeof structuredClone === "function") structuredClone(items);', "structuredClone"],
])("%s is a warning", async (code, message) => {
  const { status, all } = await bundling(code);
  expect(status).toBe(0);
  expect(all).toMatch(new RegExp(`warning: .*solution\\.ts:2:.*${message}`));
});

test("a bundle over the source limit fails", async () => {
  const { status, all } = await bundling(`return "${"x".repeat(70_000)}";`, "codeforces");
  expect([status, all]).toEqual([1, expect.stringContaining("over Codeforces's source limit")]);
});

const AWAITING = {
  "package.json": { type: "module" },
  "node_modules/twice/package.json": {},
  "node_modules/twice/index.js": "module.exports = (n) => 2 * n;",
  "problems/p/solution.ts": `import twice from "twice";
    import { createInterface } from "node:readline";
    import { print } from "../lib/writer.ts";
    export const 이름 = "한글";
    for await (const line of createInterface({ input: process.stdin })) print(twice(line));`,
};

test("the bundle is one plain script, the same anywhere, with packages inlined and top-level await working", async () => {
  const [here, there] = [doubling(AWAITING), doubling(AWAITING)].map((workspace) =>
    workspace.copy("problems/lib"),
  );
  there.write({
    "problems/p/solution.ts": `\ufeff${AWAITING["problems/p/solution.ts"].replaceAll("\n", "\r\n")}`,
  });
  expect((await here.run(["bundle", "p"])).status).toBe(0);
  await there.run(["bundle", "p"], { cwd: there.path("fixtures") });
  expect(here.read("dist/p.js")).toBe(there.read("dist/p.js"));
  expect(here.read("dist/p.js")).not.toMatch(/작업|printInts|sourceMappingURL/);
  for (const node of [process.execPath, runtimePath("15.8.0")].filter(existsSync)) {
    expect((await run([node, here.path("dist/p.js")], { input: "4\n" })).stdout).toBe("8\n");
  }
});

test("an import from far away leaves no path behind", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": `import { print } from ${JSON.stringify(`${ROOT}/problems/lib/writer.ts`)}; print(42); process.exit();`,
  });
  expect((await workspace.run(["bundle", "p"])).all).not.toContain("warning");
  expect(workspace.read("dist/p.js").match(/^\/\/ .*\.ts$/gm)).toEqual([
    "// writer.ts",
    "// problems/p/solution.ts",
  ]);
});

test("it judges that very file, and a crash in it points at the source", async () => {
  const { status, all } = await doubling({ "problems/p/solution.ts": "\n\nJSON.parse('{');" }).run([
    "bundle",
    "p",
  ]);
  expect(status).toBe(1);
  expect(all).toMatch(/dist\/p\.js[^]*solution\.ts:3:[^]*Do not submit/);
});

test.each(["problems/p/solution.js", "notes.txt"])("--out never replaces the user's %s", async (name) => {
  const workspace = doubling({ "notes.txt": "mine" });
  const before = workspace.read(name);
  expect([(await workspace.run(["bundle", "p", "--out", name])).status, workspace.read(name)]).toEqual([
    2,
    before,
  ]);
});
