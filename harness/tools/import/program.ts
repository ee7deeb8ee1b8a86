// Copies a package's checker or interactor into a problem, with the headers that it includes. No file is replaced.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { safeName } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { MB } from "../../base/core/units.ts";
import { createFile, isFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { filesCalled, type Problem } from "../../problem/workspace/problem.ts";
import type { Helper, Package, Role } from "./formats/package.ts";
import { isUntouchedTemplate } from "./start.ts";
import { locateSmall, type TestSet } from "./test-set.ts";

const LARGEST_PROGRAM = 8 * MB;
const MOST_FILES = 100;

export interface Loaded extends Helper {
  /** Its source and then its headers, by the path from the problem's folder. Texts are in latin1, which keeps every byte. */
  files: Map<string, string>;
}

export interface Installed {
  created: string[];
  /** The user's own program, which stands in for the package's. */
  kept?: string;
  /** How to call the program that was taken, and what still stands in the way of judging. */
  settings: Settings;
  warnings: string[];
}

/** Whether a path from an #include stays in the program's folder, on every OS. */
function isPlain(path: string): boolean {
  return path.split("/").every((part) => part !== "" && safeName(`x${part}`) === `x${part}`);
}

/** A header that the package lacks is left for the compiler to name. */
export async function loadProgram(set: TestSet, helper: Helper): Promise<Loaded> {
  const read = async (name: string): Promise<string> =>
    readFileSync(await locateSmall(set, name, LARGEST_PROGRAM), "latin1");
  const files = new Map([[helper.call.file, await read(helper.source)]]);
  for (const [path, code] of files)
    for (const [, included] of code.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm)) {
      const header = posix.join(path, "..", included);
      const name = posix.join(helper.source, "..", header);
      if (isPlain(header) && set.sizes.has(name) && !files.has(header) && files.size < MOST_FILES)
        files.set(header, await read(name));
    }
  return { ...helper, files };
}

function differs(path: string, text: string): boolean {
  return isFile(path) && readFileSync(path, "latin1").replaceAll("\r", "") !== text.replaceAll("\r", "");
}

/** The user's program for a role, in any language, unless it is the very one that the package has. */
function ownProgram({ folder, settings }: Problem, role: Role, offered?: Loaded): string | undefined {
  const target = offered && join(folder, offered.call.file);
  if (offered && differs(target!, offered.files.get(offered.call.file)!)) return target;
  const rivals = settings[role] ? [join(folder, settings[role].file)] : filesCalled(folder, role);
  return rivals.find((path) => path !== target && !isUntouchedTemplate(path));
}

export function installProgram(problem: Problem, { obstacles }: Package, program?: Loaded): Installed {
  const standing = obstacles.filter(({ role }) => !role || !ownProgram(problem, role, program));
  const unsupported = standing.length > 0 ? standing.map(({ reason }) => reason) : undefined;
  const installed: Installed = { created: [], settings: { unsupported }, warnings: [] };
  const kept = program && ownProgram(problem, program.role, program);
  if (!program || kept) return { ...installed, kept };
  // The program comes last, so that it is never there without its headers.
  for (const [name, text] of [...program.files].toReversed()) {
    const path = join(problem.folder, name);
    if (createFile(path, [Buffer.from(text, "latin1")])) installed.created.push(path);
    else if (differs(path, text))
      installed.warnings.push(`${shown(path)} was kept, though the package has another.`);
  }
  installed.settings[program.role] = program.call;
  return installed;
}
