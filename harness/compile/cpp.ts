import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { statOf } from "../files/disk.ts";
import { hashOfFile } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool } from "../run/tool.ts";
import { cachedBuild, type BuildRequest } from "./cache.ts";
import { compileCopy, toolIdentity } from "./compiler.ts";
import { readSource } from "../files/source.ts";

const FLAGS = ["-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-w"];

/** The files in a Makefile rule from -MMD, after its target. */
function prerequisites(rule: string): string[] {
  const words = rule.replace(/\\\r?\n/g, " ").match(/(\\ |\S)+/g) ?? [];
  return words.slice(1).map((word) => resolve(word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")));
}

export async function buildCpp(request: BuildRequest): Promise<Program> {
  const compiler = await findTool(["g++", "clang++"], `compile ${shown(request.source)}`);
  return cachedBuild(request, toolIdentity(compiler), async (folder) => {
    const startedAt = Date.now();
    const source = readSource(request.source);
    const [copy, rule, artifact] = [
      join(folder, "main.cpp"),
      join(folder, "main.d"),
      `main${os.executableSuffix}`,
    ];
    const includes = ["-I", dirname(request.source), "-MMD", "-MF", rule, "-MT", "main"];
    await compileCopy(request, copy, source.text, [
      compiler,
      ...FLAGS,
      ...os.compilerFlags,
      ...includes,
      copy,
      "-o",
      join(folder, artifact),
    ]);

    const headers = prerequisites(readFileSync(rule, "utf8")).filter((path) => path !== copy);
    return {
      language: "cpp",
      artifact,
      fingerprints: {
        [request.source]: source.fingerprint,
        ...Object.fromEntries(headers.map((path) => [path, hashOfFile(path)])),
      },
      // A header saved while the compiler ran may not be the one that it read.
      reusable: headers.every((path) => statOf(path)!.mtimeMs < startedAt),
      // macOS users keep their own bits/stdc++.h, which every judge has.
      needs: headers.some((path) => !path.endsWith("stdc++.h")) ? "inlined headers" : undefined,
    };
  });
}
