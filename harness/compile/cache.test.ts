import { statSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { has } from "../../scripts/testing/command.ts";
import { doubling, utf16 } from "../../scripts/testing/workspace.ts";

async function verdictsAcrossEdits(workspace, file, wrongText) {
  const [rightText, { atime, mtime }] = [workspace.read(file), statSync(workspace.path(file))];
  const verdicts = [];
  for (const text of [rightText, wrongText, rightText]) {
    utimesSync(workspace.write({ [file]: text }).path(file), atime, mtime);
    verdicts.push((await workspace.judge()).verdict);
  }
  return verdicts;
}

test("a change to an import is seen even with the same size and time", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": 'import { n } from "../lib/n.ts"; console.log(n);',
    "problems/lib/n.ts": "export const n = 42;",
  });
  expect(await verdictsAcrossEdits(workspace, "problems/lib/n.ts", "export const n = 41;")).toEqual([
    "AC",
    "WA",
    "AC",
  ]);
});

test.skipIf(!has("g++"))("so is a change to a C++ header", async () => {
  const workspace = doubling({
    "problems/p/solution.cpp": '#include <cstdio>\n#include "n.h"\nint main() { printf("%d", N); }',
    "problems/p/n.h": "#define N 42",
  });
  expect(await verdictsAcrossEdits(workspace, "problems/p/n.h", "#define N 41")).toEqual(["AC", "WA", "AC"]);
});

test("so is a new file that changes what an import means", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": 'import { n } from "./n"; console.log(n);',
    "problems/p/n.js": "export const n = 42;",
  });
  expect((await workspace.judge()).verdict).toBe("AC");
  expect((await workspace.write({ "problems/p/n.ts": "export const n = 41;" }).judge()).verdict).toBe("WA");
});

test("a warm cache needs no esbuild", async () => {
  const workspace = doubling({ "problems/p/solution.ts": "console.log(42);" });
  const withoutEsbuild = { env: { ESBUILD_BINARY_PATH: process.execPath } };
  expect((await workspace.start(["judge"], withoutEsbuild).ended).status).toBe(2);
  await workspace.start(["judge"]).ended;
  expect((await workspace.start(["judge"], withoutEsbuild).ended).status).toBe(0);
});

test("source may be UTF-16, and a nearby package.json or tsconfig does not make it strict", async () => {
  const surroundings = {
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions: { strict: true } },
  };
  const workspace = doubling({
    ...surroundings,
    "problems/p/solution.js": utf16('n = require("./n.cjs");\r\nconsole.log(n)'),
    "problems/p/n.cjs": "module.exports = 42;",
  });
  expect((await workspace.judge()).verdict).toBe("AC");
});

test.each([
  ["cpp", "g++"],
  ["java", "javac"],
  ["py", "python"],
])("a missing compiler for .%s is named", async (extension, tool) => {
  const { status, all } = await doubling({ [`problems/p/solution.${extension}`]: "" }).run(["judge"], {
    env: { PATH: "" },
  });
  expect([status, all]).toEqual([2, expect.stringContaining(tool)]);
});
