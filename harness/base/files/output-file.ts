import { readFileSync } from "node:fs";
import { Fault } from "../core/fault.ts";
import { replaceFile, statOf } from "./disk.ts";
import { shown } from "./paths.ts";

/** Writes a bundle or a page. An existing file is replaced only if it is empty or bears the same `mark`. */
export function writeOutput(path: string, content: string, mark: string): void {
  const existing = statOf(path);
  if (existing && !(existing.isFile() && (existing.size === 0 || readFileSync(path).includes(mark)))) {
    throw new Fault(
      `${shown(path)} exists and was not written by tsjudge, so it was left alone. Remove it, or choose another file with --out.`,
    );
  }
  replaceFile(path, content);
}
