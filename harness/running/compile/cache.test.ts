import { readdirSync, realpathSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { has } from "../../../scripts/testing/command.ts";
import { doubling, utf16 } from "../../../scripts/testing/workspace.ts";
import { build } from "./build.ts";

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

test.skipIf(!has("g++"))(
  "so is a header that a system header includes, and one that did not exist",
  async () => {
    const workspace = doubling({
      "problems/p/solution.cpp":
        '#include <cstdio>\n#include "all.h"\n#if __has_include("debug.h")\n#include "debug.h"\n#endif\nint main() { printf("%d", N); }',
      "problems/p/all.h": '#pragma GCC system_header\n#include "n.h"',
      "problems/p/n.h": "#define N 42",
    });
    expect(await verdictsAcrossEdits(workspace, "problems/p/n.h", "#define N 41")).toEqual([
      "AC",
      "WA",
      "AC",
    ]);
    expect(
      (await workspace.write({ "problems/p/debug.h": "#define N 40" }).judge()).cases[0].message,
    ).toContain('got "40"');
  },
);

test.skipIf(!has("g++"))("a binary that is named like a standard header does not hide it", async () => {
  const workspace = doubling({
    "problems/p/solution.cpp": '#include <cstdio>\n#include "n.h"\nint main() { printf("%d", N); }',
    "problems/p/n.h": "#define N 42",
    "problems/p/cstdio": "\x7fELF",
  });
  expect((await workspace.judge()).verdict).toBe("AC");
});

test.each(["main.cjs", "main.cjs.map", ".json"])(
  "a build whose %s is emptied is made again",
  async (name) => {
    const workspace = doubling({ "problems/p/solution.ts": "console.log(42);" });
    await workspace.judge();
    const builds = workspace.path(".tsjudge/cache");
    const damaged = join(
      builds,
      readdirSync(builds, { recursive: true }).find((path) => path.endsWith(name)),
    );
    writeFileSync(damaged, "");
    expect((await workspace.judge()).verdict).toBe("AC");
    expect(readdirSync(builds).filter((each) => each.includes("-"))).toHaveLength(2);
  },
);

test("a file that an optional require once missed is seen when it appears", async () => {
  const workspace = doubling({
    "problems/p/solution.ts": 'let n = 42; try { n = require("./n.ts").n; } catch {} console.log(n);',
  });
  expect((await workspace.judge()).verdict).toBe("AC");
  expect((await workspace.write({ "problems/p/n.ts": "export const n = 41;" }).judge()).verdict).toBe("WA");
});

test.skipIf(!has("g++"))("a build that fails in a nested header rests on that header", async () => {
  const { path } = doubling({
    "problems/p/solution.cpp": '#include "all.h"',
    "problems/p/all.h": '#include "n.h"',
    "problems/p/n.h": "#error unfinished",
  });
  const inputs = [];
  const place = { cacheFolder: path(".tsjudge"), onInputs: (paths) => inputs.push(...paths) };
  await expect(build({ ...place, source: path("problems/p/solution.cpp") })).rejects.toThrow("unfinished");
  expect(inputs).toContain(realpathSync(path("problems/p/n.h")));
});
