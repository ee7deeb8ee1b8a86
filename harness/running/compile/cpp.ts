// C and C++. A build is stored by the content of its source and of every header that it could find nearby.
// A helper, which no judge will see, takes short cuts, and its build serves every workspace.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { isFile } from "../../base/files/disk.ts";
import { hashOfFile, nameFor } from "../../base/files/hash.ts";
import { packageFile } from "../../base/files/package-files.ts";
import { isInside, shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/source.ts";
import { stored } from "../../base/files/store.ts";
import { inTurn } from "../run/lanes.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool, runTool } from "../run/tool.ts";
import type { BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";
import { compileCopy, toolIdentity } from "./compiler.ts";
import { libraryFolder, placesLookedIn, searchFlags, searchedFolders } from "./headers.ts";

const CPP = { compilers: ["g++", "clang++"], copy: "main.cpp", standard: "-std=gnu++2a" };
const C = { compilers: ["gcc", "clang"], copy: "main.c", standard: "-std=gnu11" };
/** Stand-ins for GCC's own headers. They are searched last, so only a compiler that lacks those finds them. */
const GNU = packageFile("harness", "running", "compile", "gnu");
// FOR_LINUX keeps testlib from asking for CRLF on Windows.
const FLAGS = ["-O2", "-DONLINE_JUDGE", "-DFOR_LINUX", "-w", "-idirafter", GNU];
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/** Most references were accepted as C++17, and C++20 changes what `cin >> array` reads. clang refuses what GCC warns of. */
const HELPER_FLAGS = ["-std=gnu++17", "-Wno-narrowing", "-Wno-register"];
/** With these GCC drops the parts of testlib that go unused. That builds faster than -O0, and runs nearly as -O2. */
const QUICK_FLAGS = ["-Og", "-fwhole-program"];
/** With nothing but comments above it, a header means the same in every program. */
const FIRST_HEADER =
  /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*#\s*include\s*["<](testlib\.h|bits\/stdc\+\+\.h)[">]/;

/** A Windows program's stack is fixed when it is linked, and MinGW's libraries may not be the first on PATH. */
function linkerFlags(version: string): string[] {
  if (/^Target: .*msvc/m.test(version)) return [`-Wl,/STACK:${256 * MB}`];
  return /^Target: .*(mingw|windows|cygwin)/m.test(version)
    ? [`-Wl,--stack,${256 * MB}`, "-static"]
    : ["-lm"];
}

/** The files in a Makefile rule from -MD, after its target and its source. */
function headersIn(rule: string): string[] {
  const words = rule.replace(/\\\r?\n/g, " ").match(/(\\ |\S)+/g) ?? [];
  return words.slice(2).map((word) => resolve(word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")));
}

/** The flags that load `name` precompiled, which is most of a helper's build. */
async function precompiled(
  name: string,
  command: string[],
  folders: string[],
  version: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const home = [...folders, GNU].filter((folder) => isFile(join(folder, name))).slice(0, 1);
  const { paths } = placesLookedIn(
    home.map((folder) => join(folder, name)),
    home,
  );
  // clang refuses the result once a header's time has changed.
  const headers = paths.filter(isFile).map((path) => [toolIdentity(path), hashOfFile(path)]);
  const make = async (folder: string): Promise<void> => {
    const first = join(folder, "first.h");
    writeFileSync(first, `#include <${name}>\n`);
    const argv = [...command, ...home.flatMap(searchFlags), "-x", "c++-header", first, "-o", `${first}.gch`];
    const { succeeded, stderr } = await inTurn(() => runTool(argv, signal));
    if (!succeeded) throw new CompileError(stderr);
  };
  const { folder } = await stored([version, command, name, headers], make, { signal });
  return ["-include", join(folder, "first.h")];
}

export async function buildCpp(request: BuildRequest, folders = searchedFolders(request)): Promise<Program> {
  const { role, signal } = request;
  const dialect = request.source.endsWith(".c") ? C : CPP;
  const compiler = await findTool(dialect.compilers, `compile ${shown(request.source)}`);
  const source = readSource(request.source);
  const elsewhere = SEARCH_PATHS.flatMap((name) => process.env[name]?.split(delimiter) ?? []);
  const { paths: inputs, certain } = placesLookedIn([request.source], [...folders, ...elsewhere]);
  request.onInputs?.(inputs);
  const headers = (): string =>
    nameFor(
      inputs
        .slice(1)
        .filter(isFile)
        .map((path) => [basename(path), hashOfFile(path)]),
    );
  const plain = [compiler, ...FLAGS, dialect.standard];
  const quick = [...plain, ...HELPER_FLAGS, ...(role === "helper" ? QUICK_FLAGS : [])];
  const newer = (request.target as { cppFlags?: string[] } | undefined)?.cppFlags ?? [];
  const [found, artifact] = [headers(), `main${os.executableSuffix}`];
  const key = nameFor(
    toolIdentity(compiler),
    role && quick,
    plain,
    newer,
    source.fingerprint,
    found,
    certain || randomUUID(),
  );

  async function make(folder: string): Promise<Program["needs"]> {
    const [copy, rule] = [join(folder, dialect.copy), join(folder, "main.d")];
    // On macOS g++ only stands for the compiler, and on Windows clang++ may be of either family.
    const { stderr: version } = await runTool([compiler, "-v"], signal);
    const rest = [
      ...folders.flatMap(searchFlags),
      "-o",
      join(folder, artifact),
      copy,
      ...linkerFlags(version),
    ];
    const compile = (start: string[]): Promise<string> =>
      inTurn(() => compileCopy(request, copy, source, [...start, ...rest]));
    const understood = async (flags: string[]): Promise<string[]> => {
      const argv = [compiler, ...flags, "-fsyntax-only", "-x", "c++", "-"];
      return dialect === CPP && flags.length > 0 && (await runTool(argv, signal)).succeeded ? flags : [];
    };
    if (role && dialect === CPP) {
      const first = FIRST_HEADER.exec(source.text.replaceAll("\r", ""))?.[1];
      const ways = [
        async () => [...quick, ...(first ? await precompiled(first, quick, folders, version, signal) : [])],
        // It may count on what GCC's headers happen to include.
        async () => [...quick, "-include", "bits/stdc++.h"],
        // It may need a newer C++, and only a plain build's errors are surely the source's own.
        async () => [...plain, ...(await understood(["-std=gnu++2b"]))],
      ];
      for (const way of ways)
        try {
          await compile(await way());
          break;
        } catch (error) {
          if (!(error instanceof CompileError) || way === ways.at(-1)) throw error;
        }
    } else await compile([...plain, ...(await understood(newer)), "-MD", "-MF", rule, "-MT", "main"]);
    if (headers() !== found) throw new Fault("A header was saved during the build. Try again.");
    const isOwn = (path: string): boolean =>
      // macOS users keep their own bits/stdc++.h, which every judge has.
      !path.endsWith("stdc++.h") &&
      !isInside(GNU, path) &&
      [dirname(request.cacheFolder), ...folders].some((each) => isInside(each, path));
    return !role && headersIn(readFileSync(rule, "utf8")).some(isOwn) ? "inlined headers" : undefined;
  }

  try {
    const { folder, facts: needs } = await stored(key, make, role ? { signal } : request);
    return { language: "cpp", source: request.source, artifact: join(folder, artifact), key, inputs, needs };
  } catch (error) {
    if (!(
      error instanceof CompileError && /testlib\.h'?:? (No such file|file not found)/.test(error.message)
    ))
      throw error;
    throw new CompileError(
      `${error.message}\nSave testlib.h, from github.com/MikeMirzayanov/testlib, in ${shown(libraryFolder(request))}/. One copy serves every problem.`,
    );
  }
}
