// C++ that no judge will see: generators, validators, checkers and references. Most of such a build goes on
// its first header, so that is compiled once. The binary is stored by content, for every workspace.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isFile } from "../../base/files/disk.ts";
import { hashOfFile, nameFor } from "../../base/files/hash.ts";
import { readSource } from "../../base/files/source.ts";
import { stored } from "../../base/files/store.ts";
import { laneCount } from "../run/lanes.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { runTool } from "../run/tool.ts";
import type { BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";
import { compileCopy, ifUnderstood, toolIdentity } from "./compiler.ts";
import { placesLookedIn, searchFlags } from "./headers.ts";

/**
 * With these GCC drops the parts of testlib that a program does not call, and takes std::string ready-made.
 * That builds faster than -O0, and runs nearly as fast as -O2.
 */
const QUICK_FLAGS = ["-Og", "-fwhole-program"];
/** Most references were accepted under it, and C++20 changes what `cin >> array` reads. */
const STANDARD = "-std=gnu++17";

/** With nothing but comments above it, a header means the same in every program. */
const FIRST_HEADER =
  /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*#\s*include\s*["<](testlib\.h|bits\/stdc\+\+\.h)[">]/;

const COMPILER_MEMORY_MB = 1024;
const running = new Set<Promise<unknown>>();

/** Callers start all their builds at once, so that one which waits for a header holds no core. */
async function inTurn<T>(compile: () => Promise<T>): Promise<T> {
  while (running.size >= laneCount(COMPILER_MEMORY_MB)) await Promise.race(running);
  const result = compile();
  const ended: Promise<unknown> = result.catch(() => undefined).then(() => running.delete(ended));
  running.add(ended);
  return result;
}

/** The flags that load `name` precompiled. A compiler that cannot precompile it reads it as usual. */
async function precompiled(
  name: string,
  command: string[],
  folders: string[],
  signal?: AbortSignal,
): Promise<string[]> {
  const home = folders.filter((folder) => isFile(join(folder, name))).slice(0, 1);
  const { paths } = placesLookedIn(
    home.map((folder) => join(folder, name)),
    home,
  );
  // clang refuses the result once a header's time has changed, and on macOS g++ only stands for the compiler.
  const headers = paths.filter(isFile).map((path) => [toolIdentity(path), hashOfFile(path)]);
  const { stdout: version } = await runTool([command[0], "--version"], signal);
  const make = async (folder: string): Promise<void> => {
    const first = join(folder, "first.h");
    writeFileSync(first, `#include <${name}>\n`);
    const argv = [...command, ...home.flatMap(searchFlags), "-x", "c++-header", first, "-o", `${first}.gch`];
    await inTurn(() => runTool(argv, signal));
  };
  const key = [toolIdentity(command[0]), version, command, name, headers];
  return ["-include", join(await stored(key, make, signal), "first.h")];
}

/** `command` is the compiler with a solution's flags, and `inputs` all the places that the build rests on. */
export async function buildCppHelper(
  request: BuildRequest,
  command: string[],
  folders: string[],
  inputs: string[],
): Promise<Program> {
  const { role, signal } = request;
  const source = readSource(request.source);
  const quick = [...command, STANDARD, ...(role === "helper" ? QUICK_FLAGS : [])];
  const headers = (): unknown =>
    inputs
      .filter((path) => path !== request.source && isFile(path))
      .map((path) => [basename(path), hashOfFile(path)]);
  const key = (): string => nameFor(toolIdentity(command[0]), quick, source.fingerprint, headers());
  const [wanted, artifact] = [key(), `main${os.executableSuffix}`];

  const make = async (folder: string): Promise<void> => {
    const copy = join(folder, "main.cpp");
    const rest = [...os.compilerFlags, ...folders.flatMap(searchFlags), "-o", join(folder, artifact), copy];
    const compile = (start: string[]): Promise<string> =>
      inTurn(() => compileCopy(request, copy, source, [...start, ...rest]));
    const first = FIRST_HEADER.exec(source.text.replaceAll("\r", ""))?.[1];
    const shortcut = [...quick, ...(first ? await precompiled(first, quick, folders, signal) : [])];
    await compile(shortcut).catch(async (error: unknown) => {
      if (!(error instanceof CompileError)) throw error;
      // It may need a newer C++, and only a plain build's errors are surely the source's own.
      await compile([...command, ...(await ifUnderstood(command[0], ["-std=gnu++2b"], signal))]);
    });
    if (key() !== wanted) throw new CompileError("A header was saved during the build. Try again.");
  };
  const folder = await stored(wanted, make, signal);
  return { language: "cpp", source: request.source, artifact: join(folder, artifact), key: wanted, inputs };
}
