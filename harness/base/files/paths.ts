// Where things are: the user's folder, tsjudge's own files, and its home.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { createRequire } from "node:module";
import envPaths from "env-paths";
import { unlessThrown } from "../core/fault.ts";

/** Whether npm started this very process as a script, and not merely some ancestor of it. */
export function isNpmScript(): boolean {
  const { npm_package_json: manifest, npm_lifecycle_script: script = "" } = process.env;
  return manifest !== undefined && dirname(manifest) === process.cwd() && /tsjudge\S*\s/.test(script);
}

/** Where the user typed the command. npm moves to the package root before it runs a script. */
export function userFolder(): string {
  return (isNpmScript() && process.env.INIT_CWD) || process.cwd();
}

/** BaekjoonHub puts U+2005 for each space in a name, and macOS may hand over Korean letters in pieces. */
function asOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const asTyped = (name: string): string => name.normalize("NFKC");
  const [folder, name] = [asOnDisk(dirname(path)), basename(path)];
  const names = unlessThrown(() => readdirSync(folder));
  return join(folder, names?.find((each) => asTyped(each) === asTyped(name)) ?? name);
}

export function userPath(typed: string): string {
  const path = resolve(userFolder(), typed);
  return /[^!-~]/.test(typed) ? asOnDisk(path) : path;
}

/** A folder and each one above it, nearest first. */
export function foldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

export function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== "..";
}

/** A path as the user would type it: relative unless it is far away. */
export function shown(path: string): string {
  const route = slashed(relative(userFolder(), path));
  return route.startsWith("../../../") || isAbsolute(route) ? path : route || ".";
}

declare global {
  /** Set by scripts/build.mts. It changes with any line of the harness or its dependencies. */
  const HARNESS_BUILD: string;
}

// A package can resolve its own name, from the built harness and from its source alike.
const PACKAGE_ROOT = dirname(require.resolve("tsjudge/package.json"));

/** A file that ships with tsjudge. */
export function packageFile(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** A script that scripts/build.mts makes to run outside the harness. */
export function builtScript(name: string): string {
  return packageFile(".build", name);
}

/** The folder of a package that tsjudge depends on, or that `from` does. */
export function dependencyFolder(name: string, from: string = packageFile()): string {
  return dirname(createRequire(join(from, "package.json")).resolve(`${name}/package.json`));
}

/** A place in the folder for all that tsjudge keeps outside a workspace. */
export function homePath(...parts: string[]): string {
  return join(resolve(process.env.TSJUDGE_HOME || envPaths("tsjudge", { suffix: "" }).data), ...parts);
}
