// The import that a solution forgot, where the library beside it exports the name.
import { basename, dirname, join } from "node:path";
import type { Account } from "../../base/core/account.ts";
import { isFile, namesIn } from "../../base/files/disk.ts";
import { readSource } from "../../base/files/source.ts";
import { say } from "../../base/core/language.ts";

export function missingImportHint({ message, place }: Account): string | undefined {
  const name = /^ReferenceError: (\w+) is not defined/.exec(message)?.[1];
  if (!name || !place) return undefined;
  const declaration = new RegExp(`^export (class|function\\*?) ${name}\\b`, "m");
  const folder = dirname(place.file);
  const below = (path: string): string[] => namesIn(join(folder, path)).map((each) => `${path}/${each}`);
  // A variant or a wrong program is one folder deeper than a solution.
  const modules = ["../lib", "../../lib"].flatMap(below).flatMap((path) => [path, ...below(path)]);
  const module = modules.find((path) => {
    const file = join(folder, path);
    return /^[\w-]+\.ts$/.test(basename(path)) && isFile(file) && declaration.test(readSource(file).text);
  });
  return module && say.addImport`If you mean the library's, add: import { ${name} } from "${module}";`;
}
