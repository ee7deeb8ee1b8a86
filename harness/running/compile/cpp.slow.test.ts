import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import which from "which";
import { Folder, has } from "../../../scripts/testing/command.ts";
import { build } from "./build.ts";

const folders = [];
afterEach(() => {
  vi.unstubAllEnvs();
  for (const folder of folders.splice(0)) folder.remove();
});

const PRINTS_N = '// A comment.\r\n#include "testlib.h"\r\nint main() { printf("%d", N); }';
const header = (n) => `#ifndef GUARD\n#define GUARD\n#include <cstdio>\nconst int N = ${n};\n#endif`;
const outputOf = ({ artifact }) => execFileSync(artifact, { encoding: "utf8" });

describe.each(["g++", "clang++"].filter(has))("with %s", (compiler) => {
  /** A test's first workspace holds its home, and a compiler that logs its calls. */
  function workspace(files) {
    const folder = new Folder().write({ ...files, log: "" });
    folders.push(folder);
    if (folders.length === 1) {
      const script = `#!/bin/sh\necho "$@" >> "${folder.path("log")}"\nexec "${which.sync(compiler)}" "$@"`;
      folder.write({ "bin/logging": script });
      execFileSync("chmod", ["+x", folder.path("bin/logging")]);
      symlinkSync("logging", folder.path("bin/g++"));
      vi.stubEnv("PATH", folder.path("bin") + delimiter + process.env.PATH);
      vi.stubEnv("TSJUDGE_HOME", folder.path("home"));
    }
    const place = { cacheFolder: folder.path(".tsjudge"), headerFolders: [folder.path("headers")] };
    return Object.assign(folder, {
      build: (name, role) => build({ ...place, source: folder.path(name), role }),
      compiles: () => readFileSync(folder.path("log"), "utf8").match(/^.* -o .*$/gm),
    });
  }

  test("the header is compiled once, and a program once for all workspaces", async () => {
    const files = { "p/a.cpp": PRINTS_N, "p/b.cpp": `${PRINTS_N}\n`, "headers/testlib.h": header(1) };
    const [one, two] = [workspace(files), workspace(files)];
    const programs = await Promise.all([one.build("p/a.cpp", "helper"), one.build("p/b.cpp", "helper")]);
    programs.push(await two.build("p/a.cpp", "helper"));
    expect(programs.map(outputOf)).toEqual(["1", "1", "1"]);
    expect(one.compiles().map((call) => /c\+\+-header|-include/.exec(call)?.[0])).toEqual([
      "c++-header",
      "-include",
      "-include",
    ]);
  });

  test("a header that changes, or a nearer one that appears, is seen", async () => {
    const folder = workspace({ "p/a.cpp": PRINTS_N, "headers/testlib.h": header(1) });
    const outputs = [];
    for (const files of [{}, { "headers/testlib.h": header(2) }, { "problems/lib/testlib.h": header(3) }])
      outputs.push(outputOf(await folder.write(files).build("p/a.cpp", "helper")));
    expect(outputs).toEqual(["1", "2", "3"]);
  });

  test("a macro above the header, and newer C++, still work, and an error names the source", async () => {
    const folder = workspace({
      "p/macro.cpp": `#define CHOSEN 7\n${PRINTS_N}`,
      "p/new.cpp": '#include <cstdio>\nconsteval int n() { return 8; }\nint main() { printf("%d", n()); }',
      "p/wrong.cpp": "int main() { return missing; }",
      "headers/testlib.h": header("CHOSEN"),
    });
    expect(outputOf(await folder.build("p/macro.cpp", "helper"))).toBe("7");
    expect(outputOf(await folder.build("p/new.cpp", "helper"))).toBe("8");
    await expect(folder.build("p/wrong.cpp", "helper")).rejects.toThrow(/wrong\.cpp:1:.*missing/);
  });

  test("a reference is optimised, and a solution takes no short cut", async () => {
    const folder = workspace({ "p/a.cpp": PRINTS_N, "headers/testlib.h": header(1) });
    await folder.build("p/a.cpp", "reference");
    await folder.build("p/a.cpp");
    expect(folder.compiles().map((call) => call.match(/-O\w|-include/g))).toEqual([
      ["-O2"],
      ["-O2", "-include"],
      ["-O2"],
    ]);
  });
});
