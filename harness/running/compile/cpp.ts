// C and C++. A build rests on every header that it read, and on the absence of those that it only looked for.
import { readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { statOf } from "../../base/files/disk.ts";
import { isInside, shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/source.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool } from "../run/tool.ts";
import { cachedBuild, fingerprintOf, type BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";
import { compileCopy, ifUnderstood, toolIdentity } from "./compiler.ts";
import { buildCppHelper } from "./cpp-helper.ts";
import { libraryFolder, placesLookedIn, searchFlags, searchedFolders } from "./headers.ts";

const CPP = { compilers: ["g++", "clang++"], copy: "main.cpp", flags: ["-std=gnu++2a"] };
const C = { compilers: ["gcc", "clang"], copy: "main.c", flags: ["-std=gnu11", "-lm"] };
// FOR_LINUX keeps testlib from asking for CRLF on Windows.
const FLAGS = ["-O2", "-DONLINE_JUDGE", "-DFOR_LINUX", "-w"];
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/** The files in a Makefile rule from -MD, after its target. */
function prerequisites(rule: string): string[] {
  const words = rule.replace(/\\\r?\n/g, " ").match(/(\\ |\S)+/g) ?? [];
  return words.slice(1).map((word) => resolve(word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")));
}

function explained(error: unknown, library: string, inputs: string[]): unknown {
  if (!(error instanceof CompileError)) return error;
  const advice = /testlib\.h'?:? (No such file|file not found)/.test(error.message)
    ? `\nSave testlib.h, from github.com/MikeMirzayanov/testlib, in ${shown(library)}/. One copy serves every problem.`
    : "";
  return new CompileError(error.message + advice, inputs);
}

export async function buildCpp(request: BuildRequest, folders = searchedFolders(request)): Promise<Program> {
  const dialect = request.source.endsWith(".c") ? C : CPP;
  const compiler = await findTool(dialect.compilers, `compile ${shown(request.source)}`);
  const root = dirname(request.cacheFolder);
  const judgeFlags =
    (dialect === CPP && (request.target as { cppFlags?: string[] } | undefined)?.cppFlags) || [];
  const recipe = [toolIdentity(compiler), judgeFlags, folders, SEARCH_PATHS.map((name) => process.env[name])];

  const sought = request.role && dialect === CPP ? placesLookedIn([request.source], folders) : undefined;
  if (sought?.certain) {
    request.onInputs?.(sought.paths);
    const command = [compiler, ...FLAGS, ...dialect.flags];
    return buildCppHelper(request, command, folders, sought.paths).catch((error: unknown) => {
      throw explained(error, libraryFolder(request), sought.paths);
    });
  }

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
      ...(await ifUnderstood(compiler, judgeFlags, request.signal)),
    ];
    await compileCopy(request, copy, source, argv).catch((error: unknown) => {
      throw explained(error, libraryFolder(request), placesLookedIn([request.source], folders).paths);
    });

    const headers = prerequisites(readFileSync(rule, "utf8")).filter((path) => path !== copy);
    rmSync(rule);
    const own = headers.filter(
      (path) => isInside(root, path) || folders.some((each) => isInside(each, path)),
    );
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
