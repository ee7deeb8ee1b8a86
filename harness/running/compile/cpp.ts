// C and C++. A build is stored by the content of its source and of every header that it could find nearby.
// A helper, which no judge will see, takes short cuts, and its build serves every workspace.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, resolve, dirname } from "node:path";
import { Fault, messageOf, CompileError } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { isFile, namesIn } from "../../base/files/disk.ts";
import { hashOfFile, nameFor } from "../../base/files/hash.ts";
import { packageFile, isInside, shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { stored } from "../../base/files/store.ts";
import { inTurn } from "../run/lanes.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool, runTool } from "../run/tool.ts";
import { compileCopy, toolIdentity, type BuildRequest } from "./cache.ts";

const INCLUDED = /(?:#\s*include(?:_next)?|__has_include(?:_next)?\s*\()\s*(?:["<]([^">\n]+)[">]|\w)/g;

function libraryFolder({ cacheFolder }: BuildRequest): string {
  return join(dirname(cacheFolder), "problems", "lib");
}

export function searchedFolders(request: BuildRequest): string[] {
  return [dirname(request.source), libraryFolder(request), ...(request.headerFolders ?? [])];
}

/** A program that the user compiled as `queue` must not be taken for <queue>, so its folder is searched last. */
function searchFlags(folder: string): string[] {
  const mayHideHeader = namesIn(folder).some((name) => !name.includes(".") && isFile(join(folder, name)));
  return [mayHideHeader ? "-idirafter" : "-I", folder];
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

const CPP = { compilers: ["g++", "clang++"], copy: "main.cpp", standard: "-std=gnu++2a" };
const C = { compilers: ["gcc", "clang"], copy: "main.c", standard: "-std=gnu11" };
/** Stand-ins for GCC's own headers. They are searched last, so only a compiler that lacks those finds them. */
const GNU = packageFile("harness", "running", "compile", "gnu");
// FOR_LINUX keeps testlib from asking for CRLF on Windows.
const FLAGS = ["-O2", "-DONLINE_JUDGE", "-DFOR_LINUX", "-w", "-idirafter", GNU];
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

// Most references were accepted as C++17, and C++20 changes what `cin >> array` reads. The other two flags make
// clang take what GCC only warns of.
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

/** A compiler, the folders that it is to search, and what it says of itself. On macOS g++ only stands for clang. */
interface Setting {
  compiler: string;
  folders: string[];
  version: string;
  signal?: AbortSignal;
}

function hashesOf(paths: string[]): string {
  return nameFor(paths.filter(isFile).map((path) => [basename(path), hashOfFile(path)]));
}

/** `flags`, or none if the compiler is too old for them. */
async function ifUnderstood({ compiler, signal }: Setting, flags: string[]): Promise<string[]> {
  const argv = [compiler, ...flags, "-fsyntax-only", "-x", "c++", "-"];
  return flags.length > 0 && (await runTool(argv, signal)).succeeded ? flags : [];
}

/** `flags`, and those that load the source's first header precompiled, which is most of a helper's build. */
async function withFirstHeader(setting: Setting, text: string, flags: string[]): Promise<string[]> {
  const { compiler, folders, version, signal } = setting;
  const name = FIRST_HEADER.exec(text.replaceAll("\r", ""))?.[1];
  if (name === undefined) return flags;
  const home = folders.filter((folder) => isFile(join(folder, name))).slice(0, 1);
  const { paths } = placesLookedIn([join(home.at(0) ?? GNU, name)], home);
  const make = async (folder: string): Promise<void> => {
    const first = join(folder, "first.h");
    writeFileSync(first, `#include <${name}>\n`);
    const files = ["-x", "c++-header", first, "-o", `${first}.gch`];
    const argv = [compiler, ...flags, ...home.flatMap(searchFlags), ...files];
    const { succeeded, stderr } = await inTurn(() => runTool(argv, signal));
    if (!succeeded) throw new CompileError(stderr);
  };
  // clang refuses the result once a header's time has changed.
  const key = [compiler, version, flags, name, hashesOf(paths), paths.filter(isFile).map(toolIdentity)];
  return [...flags, "-include", join((await stored(key, make, { signal })).folder, "first.h")];
}

function orElse(next: () => Promise<unknown>): (error: unknown) => Promise<unknown> {
  return (error) => (error instanceof CompileError ? next() : Promise.reject(error));
}

export async function buildCpp(request: BuildRequest, folders = searchedFolders(request)): Promise<Program> {
  const { role, signal } = request;
  const dialect = request.source.endsWith(".c") ? C : CPP;
  const compiler = findTool(dialect.compilers, `compile ${shown(request.source)}`);
  const source = readSource(request.source);
  const elsewhere = SEARCH_PATHS.flatMap((name) => process.env[name]?.split(delimiter).filter(Boolean) ?? []);
  const { paths: inputs, certain } = placesLookedIn([request.source], [...folders, ...elsewhere]);
  request.onInputs?.(inputs);
  const plain = [...FLAGS, dialect.standard];
  const quick = role &&
    dialect === CPP && [...plain, ...HELPER_FLAGS, ...(role === "helper" ? QUICK_FLAGS : [])];
  const newer = (dialect === CPP && request.target?.cppFlags) || [];
  const [headers, artifact] = [hashesOf(inputs.slice(1)), `main${os.executableSuffix}`];
  const recipe = [toolIdentity(compiler), quick || plain, newer];
  const key = nameFor(recipe, source.fingerprint, headers, certain || randomUUID());

  async function make(folder: string): Promise<Program["needs"]> {
    const [copy, rule] = [join(folder, dialect.copy), join(folder, "main.d")];
    const setting = { compiler, folders, signal, version: (await runTool([compiler, "-v"], signal)).stderr };
    const rest = [...folders.flatMap(searchFlags), "-o", join(folder, artifact), copy];
    const compile = (flags: string[]): Promise<string> =>
      inTurn(() =>
        compileCopy(request, copy, source, [compiler, ...flags, ...rest, ...linkerFlags(setting.version)]),
      );
    if (quick)
      await withFirstHeader(setting, source.text, quick)
        .then(compile)
        // It may count on what GCC's headers happen to include.
        .catch(orElse(() => compile([...quick, "-include", "bits/stdc++.h"])))
        // It may need a newer C++, and only a plain build's errors are surely the source's own.
        .catch(orElse(async () => compile([...plain, ...(await ifUnderstood(setting, ["-std=gnu++2b"]))])));
    else
      await compile([...plain, ...(await ifUnderstood(setting, newer)), "-MD", "-MF", rule, "-MT", "main"]);
    if (hashesOf(inputs.slice(1)) !== headers)
      throw new Fault("A header was saved during the build. Try again.");
    // macOS users keep their own bits/stdc++.h, which every judge has.
    const read = quick
      ? []
      : headersIn(readFileSync(rule, "utf8")).filter((path) => !path.endsWith("stdc++.h"));
    const isOwn = (path: string): boolean =>
      inputs.includes(path) && !elsewhere.some((each) => isInside(each, path));
    return read.some(isOwn) ? "inlined headers" : undefined;
  }

  const { folder, facts: needs } = await stored(key, make, role ? { signal } : request).catch(
    (error: unknown) => {
      if (!/testlib\.h'?:? (No such file|file not found)/.test(messageOf(error))) throw error;
      throw new CompileError(
        `${messageOf(error)}\nSave testlib.h, from github.com/MikeMirzayanov/testlib, in ${shown(libraryFolder(request))}/. One copy serves every problem.`,
      );
    },
  );
  return { language: "cpp", source: request.source, artifact: join(folder, artifact), key, inputs, needs };
}
