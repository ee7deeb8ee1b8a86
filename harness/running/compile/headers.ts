// Where a C or C++ build looks for headers.
import { dirname, join, resolve } from "node:path";
import { isFile, namesIn } from "../../base/files/disk.ts";
import { readSource } from "../../base/files/source.ts";
import type { BuildRequest } from "./cache.ts";

const INCLUDED = /(?:#\s*include(?:_next)?|__has_include(?:_next)?\s*\()\s*(?:["<]([^">\n]+)[">]|\w)/g;

export function libraryFolder({ cacheFolder }: BuildRequest): string {
  return join(dirname(cacheFolder), "problems", "lib");
}

export function searchedFolders(request: BuildRequest): string[] {
  return [dirname(request.source), libraryFolder(request), ...(request.headerFolders ?? [])];
}

/** A program that the user compiled as `queue` must not be taken for <queue>, so its folder is searched last. */
export function searchFlags(folder: string): string[] {
  const mayHideHeader = namesIn(folder).some((name) => !name.includes(".") && isFile(join(folder, name)));
  return [mayHideHeader ? "-idirafter" : "-I", folder];
}

/**
 * Where a header that these files name could appear, and so on for each that is there. `certain` is false if a
 * macro gives some name. The compiler's own list is not enough: a failed build has none, and on Windows it is
 * not in UTF-8.
 */
export function placesLookedIn(files: string[], folders: string[]): { paths: string[]; certain: boolean } {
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
