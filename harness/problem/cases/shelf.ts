// Cached texts. Each file's name ends in the hash of its bytes, so one that is cut or changed is never found.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { namesIn, replaceFile } from "../../base/files/disk.ts";
import { hashOfFile, sha256 } from "../../base/files/hash.ts";

export interface Shelved {
  path: string;
  hash: string;
}

/** A label says what a text was made from. It holds no dot. */
export class Shelf {
  private readonly folder: string;
  private readonly suffix: string;

  constructor(folder: string, suffix: "in" | "out" | "none") {
    this.folder = folder;
    this.suffix = suffix;
  }

  find(wanted: { label: string } | { hash: string }): Shelved | undefined {
    for (const name of namesIn(this.folder)) {
      const [label, hash, ...rest] = name.split(".");
      const path = join(this.folder, name);
      const isWanted = "label" in wanted ? label === wanted.label : hash === wanted.hash;
      if (isWanted && rest.join(".") === this.suffix && hashOfFile(path) === hash) return { path, hash };
    }
    return undefined;
  }

  /** `read` is called twice, to hash the text and to write it. */
  put(label: string, read: () => Iterable<string | Buffer>): Shelved {
    const hash = sha256(read());
    const path = join(this.folder, `${label}.${hash}.${this.suffix}`);
    replaceFile(path, read());
    return { path, hash };
  }

  /** Removes every text, of any suffix, whose label is out of date. */
  drop(isOld: (label: string) => boolean): void {
    for (const name of namesIn(this.folder))
      if (isOld(name.split(".")[0])) rmSync(join(this.folder, name), { force: true });
  }
}
