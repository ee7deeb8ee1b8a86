// Copies a package's programs into a problem, with the headers that they include. No file is replaced.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { languageOf } from "../../base/core/languages.ts";
import { safeName } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { MB } from "../../base/core/units.ts";
import { createFile, isFile } from "../../base/files/disk.ts";
import { shown, foldersUp } from "../../base/files/paths.ts";
import { filesCalled, type Problem } from "../../problem/workspace/problem.ts";
import type { Helper, Package, Role } from "./formats/package.ts";
import { isUntouchedTemplate } from "./start.ts";
import { locateSmall, namesLike, type TestSet } from "./test-set.ts";

const LARGEST_PROGRAM = 8 * MB;
const MOST_HEADERS = 100;
const TESTLIB = "testlib.h";

/** A program as read from its package. Texts are in latin1, which keeps every byte. */
export interface Loaded extends Helper {
  text: string;
  /** By the path from the program's folder. */
  headers: Map<string, string>;
  /** Headers that it includes and the package lacks. */
  missing: string[];
}

export interface Installed {
  created: string[];
  /** The user's own programs, which stand in for the package's. */
  keptFiles: string[];
  /** All that the package says, with how to call the programs that were taken, and what stands in the way of judging. */
  offered: Settings;
  warnings: string[];
}

/** testcase.ac keeps one testlib.h at the top of its repository. */
async function locateTestlib(set: TestSet): Promise<string | undefined> {
  const [own] = namesLike(set, /(^|\/)testlib\.h$/);
  if (own) return locateSmall(set, own, LARGEST_PROGRAM);
  const above = set.folder ? foldersUp(set.folder) : [];
  return above.map((folder) => join(folder, "third_party", "testlib", TESTLIB)).find(isFile);
}

/** Whether a path from an #include stays in the program's folder, on every OS. */
function isPlain(path: string): boolean {
  return path.split("/").every((part) => part !== "" && safeName(`x${part}`) === `x${part}`);
}

export async function loadProgram(set: TestSet, { expand }: Package, helper: Helper): Promise<Loaded> {
  const read = (path: string): string => {
    const bytes = readFileSync(path);
    return (expand && isUtf8(bytes) ? Buffer.from(expand(String(bytes))) : bytes).toString("latin1");
  };
  const text = read(await locateSmall(set, helper.source, LARGEST_PROGRAM));
  const headers = new Map<string, string>();
  const missing = new Set<string>();
  async function follow(code: string, folder: string): Promise<void> {
    for (const [, mark, included] of code.matchAll(/^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)/gm)) {
      const header = included === TESTLIB ? TESTLIB : posix.join(folder, included);
      if (headers.has(header) || headers.size >= MOST_HEADERS) continue;
      // Polygon keeps the headers of all its programs in files/.
      const name = [posix.dirname(helper.source), "files"]
        .map((home) => posix.join(home, header))
        .find((each) => isPlain(header) && set.sizes.has(each));
      const path = name
        ? await locateSmall(set, name, LARGEST_PROGRAM)
        : header === TESTLIB && (await locateTestlib(set));
      if (path) {
        headers.set(header, read(path));
        await follow(headers.get(header)!, posix.dirname(header));
      } else if (header === TESTLIB || (mark === '"' && header.startsWith("../"))) missing.add(header);
    }
  }
  if (languageOf(helper.file) === "cpp") await follow(text, ".");
  return { ...helper, text, headers, missing: [...missing] };
}

function differs(path: string, text: string): boolean {
  return isFile(path) && readFileSync(path, "latin1").replaceAll("\r", "") !== text.replaceAll("\r", "");
}

/** The user's program for a role, in any language, unless it is the very one that the package has. */
function ownProgram(problem: Problem, role: Helper["role"], offered?: Loaded): string | undefined {
  const target = offered && join(problem.folder, offered.file);
  if (offered && differs(target!, offered.text)) return target;
  if (role === "generator") return undefined;
  const declared = role === "checker" || role === "interactor" ? problem.settings[role]?.file : undefined;
  const rivals = declared ? [join(problem.folder, declared)] : filesCalled(problem.folder, role);
  return rivals.find((path) => path !== target && !isUntouchedTemplate(path));
}

export function installPrograms(problem: Problem, found: Package, programs: Loaded[]): Installed {
  const offered = (role: Role): Loaded | undefined => programs.find((program) => program.role === role);
  const standing = found.obstacles.filter(({ role }) => !role || !ownProgram(problem, role, offered(role)));
  const unsupported = standing.length > 0 ? standing.map(({ reason }) => reason) : undefined;
  const settings: Settings = { ...found.settings, unsupported };
  const [created, keptFiles, warnings]: string[][] = [[], [], []];
  const sharedTestlib = join(problem.workspace.problemsFolder, "lib", TESTLIB);
  for (const program of programs) {
    const { role, file, text, call } = program;
    const own = ownProgram(problem, role, program);
    if (own) {
      keptFiles.push(own);
      continue;
    }
    const path = join(problem.folder, file);
    const headers = Array.from(program.headers, ([name, content]) => {
      const isShared = name === TESTLIB && found.sharesTestlib && !differs(sharedTestlib, content);
      return [isShared ? sharedTestlib : join(dirname(path), name), content] as const;
    });
    const clash = headers.find(([header, content]) => differs(header, content));
    if (clash && !call) {
      warnings.push(`${program.source} was left out, since it needs another ${shown(clash[0])}.`);
      continue;
    }
    if (clash) warnings.push(`${shown(clash[0])} was kept, though the package's ${role} has another.`);
    // The program comes last, so that it is never there without its headers.
    for (const [target, content] of [...headers, [path, text]])
      if (createFile(target, [Buffer.from(content, "latin1")])) created.push(target);
    if (call) settings[role as "checker" | "interactor"] = { file, ...call };

    for (const header of program.missing) {
      if (header !== TESTLIB)
        warnings.push(
          `${shown(path)} includes ${header}, from outside its folder. Copy that beside it and mend the #include.`,
        );
      else if (!isFile(sharedTestlib))
        warnings.push(
          `Its programs need testlib.h, which it lacks. Get it from https://github.com/MikeMirzayanov/testlib and save it as ${shown(sharedTestlib)}.`,
        );
    }
  }
  return { created, keptFiles, offered: settings, warnings: [...found.warnings, ...new Set(warnings)] };
}
