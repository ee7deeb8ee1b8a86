// C and C++. A build rests on every header that it read, and on the absence of those that it only looked for.
import { readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFile, namesIn, statOf } from "../files/disk.ts";
import { isInside, shown } from "../files/paths.ts";
import { readSource } from "../files/source.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool } from "../run/tool.ts";
import { cachedBuild, fingerprintOf, type BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";
import { compileCopy, toolIdentity } from "./compiler.ts";

const CPP = { compilers: ["g++", "clang++"], copy: "main.cpp", flags: ["-std=gnu++2a"] };
const C = { compilers: ["gcc", "clang"], copy: "main.c", flags: ["-std=gnu11", "-lm"] };
// FOR_LINUX keeps testlib from asking for CRLF on Windows.
const FLAGS = ["-O2", "-DONLINE_JUDGE", "-DFOR_LINUX", "-w"];
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

const INCLUDED = /(?:#\s*include(?:_next)?|__has_include(?:_next)?\s*\()\s*(?:["<]([^">\n]+)[">]|\w)/g;

/** The files in a Makefile rule from -MD, after its target. */
function prerequisites(rule: string): string[] {
  const words = rule.replace(/\\\r?\n/g, " ").match(/(\\ |\S)+/g) ?? [];
  return words.slice(1).map((word) => resolve(word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")));
}

/**
 * Where a header that these files name could appear, and so on for each that is there. `certain` is false if a
 * macro gives some name. The compiler's own list is not enough: a failed build has none, and on Windows it is
 * not in UTF-8.
 */
function placesLookedIn(files: string[], folders: string[]): { paths: string[]; certain: boolean } {
  const paths = new Set(files);
  let certain = true;
  for (const file of paths) {
    if (!isFile(file)) continue;
    for (const [, name] of readSource(file).text.matchAll(INCLUDED)) {
      if (!name) certain = false;
      else for (const folder of [dirname(file), ...folders]) paths.add(resolve(folder, name));
    }
  }
  return { paths: [...paths], certain };
}

/** A program that the user compiled as `queue` must not be taken for <queue>, so its folder is searched last. */
function searchFlags(folder: string): string[] {
  const mayHideHeader = namesIn(folder).some((name) => !name.includes(".") && isFile(join(folder, name)));
  return [mayHideHeader ? "-idirafter" : "-I", folder];
}

function explained(error: unknown, library: string, inputs: string[]): unknown {
  if (!(error instanceof CompileError)) return error;
  const advice = /testlib\.h'?:? (No such file|file not found)/.test(error.message)
    ? `\nSave testlib.h, from github.com/MikeMirzayanov/testlib, in ${shown(library)}/. One copy serves every problem.`
    : "";
  return new CompileError(error.message + advice, inputs);
}

export async function buildCpp(request: BuildRequest): Promise<Program> {
  const dialect = request.source.endsWith(".c") ? C : CPP;
  const compiler = await findTool(dialect.compilers, `compile ${shown(request.source)}`);
  const root = dirname(request.cacheFolder);
  const folders = [dirname(request.source), join(root, "problems", "lib")];
  const recipe = [toolIdentity(compiler), SEARCH_PATHS.map((name) => process.env[name])];

  return cachedBuild(request, recipe, async (folder) => {
    const startedAt = Date.now();
    const source = readSource(request.source);
    const [copy, rule, artifact] = [
      join(folder, dialect.copy),
      join(folder, "main.d"),
      `main${os.executableSuffix}`,
    ];
    const argv = [
      compiler,
      ...FLAGS,
      ...os.compilerFlags,
      ...folders.flatMap(searchFlags),
      "-MD",
      "-MF",
      rule,
      "-MT",
      "main",
      "-o",
      join(folder, artifact),
      copy,
      ...dialect.flags,
    ];
    await compileCopy(request, copy, source, argv).catch((error: unknown) => {
      throw explained(error, folders[1], placesLookedIn([request.source], folders).paths);
    });

    const headers = prerequisites(readFileSync(rule, "utf8")).filter((path) => path !== copy);
    rmSync(rule);
    const own = headers.filter((path) => isInside(root, path) || isInside(folders[0], path));
    const { paths, certain } = placesLookedIn([request.source, ...own], folders);
    const others = [...new Set([...headers, ...paths])];
    return {
      language: "cpp",
      artifact,
      fingerprints: {
        ...Object.fromEntries(others.map((path) => [path, fingerprintOf(path)])),
        [request.source]: source.fingerprint,
      },
      inputs: paths,
      // A header saved while the compiler ran may not be the one that it read.
      reusable: certain && others.every((path) => (statOf(path)?.mtimeMs ?? 0) < startedAt),
      // macOS users keep their own bits/stdc++.h, which every judge has.
      needs: own.some((path) => !path.endsWith("stdc++.h")) ? "inlined headers" : undefined,
    };
  });
}
