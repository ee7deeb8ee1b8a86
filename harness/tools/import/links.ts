// Kattis packages share tests and headers through symbolic links, to files and to folders.
import { posix } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { counted } from "../../base/core/units.ts";
import { MOST_ENTRIES } from "../../problem/workspace/walk.ts";

const LONGEST_CHAIN = 8;
const MOST_FOLDER_LINKS = 1000;

/**
 * Adds to `files` what the links lead to, and returns the links that lead to nothing in it.
 * `links` holds each link's target as it is written. A link within a linked folder leads to files only.
 */
export function followLinks<File>(
  label: string,
  files: Map<string, File>,
  links: Map<string, string>,
): string[] {
  function destination(name: string): string {
    for (let step = 0; step < LONGEST_CHAIN && links.has(name); step++) {
      const target = links.get(name)!;
      name = posix.isAbsolute(target) ? target : posix.join(posix.dirname(name), target).replace(/\/$/, "");
    }
    return name;
  }

  const others: string[] = [];
  for (const name of links.keys()) {
    const file = files.get(destination(name));
    if (file === undefined) others.push(name);
    else files.set(name, file);
  }
  if (others.length > MOST_FOLDER_LINKS)
    throw new Fault(`${label} holds over ${counted(MOST_FOLDER_LINKS, "link")} that lead to no file.`);

  const real = [...files];
  return others.filter((name) => {
    const folder = `${destination(name)}/`;
    const inside = name.startsWith(folder) ? [] : real.filter(([path]) => path.startsWith(folder));
    for (const [path, file] of inside) files.set(`${name}/${path.slice(folder.length)}`, file);
    if (files.size > MOST_ENTRIES)
      throw new Fault(`${label} links to more than ${counted(MOST_ENTRIES, "file")}, which is the limit.`);
    return inside.length === 0;
  });
}
