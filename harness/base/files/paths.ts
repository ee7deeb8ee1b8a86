import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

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
  try {
    return join(folder, readdirSync(folder).find((each) => asTyped(each) === asTyped(name)) ?? name);
  } catch {
    return join(folder, name);
  }
}

export function userPath(typed: string): string {
  const path = resolve(userFolder(), typed);
  return /[^!-~]/.test(typed) ? asOnDisk(path) : path;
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
