// Which catalogue the user has named. One small file says so, and replacing it is what switches to a new copy.
import { join } from "node:path";
import * as v from "valibot";
import { Fault } from "../../base/core/fault.ts";
import { isFile, isFolder, replaceFile } from "../../base/files/disk.ts";
import { homePath } from "../../base/files/home.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { conforming, section, text } from "../../base/files/manifest.ts";
import { shown } from "../../base/files/paths.ts";

const schema = section({ folder: text, url: v.optional(text) });

/** With a `url`, the folder is our own clone of it. */
export type Catalog = v.InferOutput<typeof schema>;

function choiceFile(): string {
  return homePath("catalog.json");
}

export function catalogInUse(): Catalog | undefined {
  const file = choiceFile();
  try {
    return isFile(file) ? conforming(shown(file), schema, readJson(file)) : undefined;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(
      `${error.message}\nDelete that file, and name the catalogue again with the verb \`catalog\`.`,
    );
  }
}

export function useCatalog(catalog: Catalog): void {
  replaceFile(choiceFile(), jsonText(catalog));
}

/** It has a folder for each problem, named by its number. */
export function bojFolder({ folder }: Catalog): string {
  return join(folder, "testcase", "boj");
}

export function isGone(catalog: Catalog): boolean {
  return !isFolder(bojFolder(catalog));
}
