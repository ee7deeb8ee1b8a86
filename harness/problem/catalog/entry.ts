// What the catalogue holds for one problem. It is read where it lies, and nothing but a sample is ever copied.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isFile, isFolder, namesIn } from "../../base/files/disk.ts";
import { parseYaml } from "../../base/files/manifest.ts";
import { readText } from "../../base/files/clean-text.ts";
import { shown } from "../../base/files/paths.ts";
import { bojFolder, catalogInUse } from "./in-use.ts";
import { METADATA_FILE, metadataSchema, partsOf, type FolderParts, type Metadata } from "./layout.ts";

/** Its files are given by their names in `folder`. */
export interface CatalogEntry extends FolderParts {
  folder: string;
  /** Where its programs find testlib.h. */
  headerFolders: string[];
  /** Read on demand, so that a problem with its own title and limits never waits for the YAML parser. */
  metadata(): Metadata;
}

export function catalogEntry(number: string): CatalogEntry | undefined {
  const catalog = catalogInUse();
  if (!catalog || !isFolder(join(bojFolder(catalog), number))) return undefined;
  // A built program knows its source by its real path.
  const folder = realpathSync.native(join(bojFolder(catalog), number));
  const file = join(folder, METADATA_FILE);
  let metadata: Metadata | undefined;
  return {
    ...partsOf(namesIn(folder)),
    folder,
    headerFolders: [join(catalog.folder, "third_party", "testlib")],
    metadata: () => (metadata ??= isFile(file) ? parseYaml(shown(file), metadataSchema, readText(file)) : {}),
  };
}
