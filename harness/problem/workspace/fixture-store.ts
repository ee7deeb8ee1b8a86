// A pair is two files, and no file system makes two at once. So the input is written first under a pending name,
// which hides the answer from `pairUp`, and one rename then shows both. A kill at any point leaves no half pair.
import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { unlessFault } from "../../base/core/fault.ts";
import { folded, freeName, safeName } from "../../base/core/names.ts";
import { textSource, type ByteSource } from "../../base/files/byte-source.ts";
import { cleanBytes } from "../../base/files/clean-text.ts";
import { createFile, isFile, remove } from "../../base/files/disk.ts";
import { sha256 } from "../../base/files/hash.ts";
import { cleanHash, fixturesOf } from "./fixtures.ts";
import { PENDING } from "./pairing.ts";
import type { Problem } from "./problem.ts";

export interface Incoming {
  source: ByteSource;
  /** For messages. */
  name: string;
}

export interface Stored {
  /** The case that now holds the pair. */
  name: string;
  inputPath: string;
  /** False if that case was there already. */
  added: boolean;
  /** A case with the same input but another answer. */
  contradicts?: string;
}

type Known = Pick<Stored, "name" | "inputPath"> & { answerHash?: string };

/** A file that cannot be read as text equals no other. */
function hashOrPath(path: string): string {
  return (isFile(path) && unlessFault(() => cleanHash(path))) || path;
}

function write(path: string, { source, name }: Incoming): boolean {
  return createFile(path, cleanBytes(source, name));
}

/** Both files or neither. False if another process has just taken the name. */
function writePair(stem: string, input: Incoming, answer: Incoming): boolean {
  if (!write(stem + PENDING, input)) return false;
  try {
    if (isFile(`${stem}.in`) || !write(`${stem}.out`, answer)) return false;
    renameSync(stem + PENDING, `${stem}.in`);
    return true;
  } finally {
    remove(stem + PENDING);
  }
}

/** Finishes or drops the pairs that a killed process left. No other may be storing pairs meanwhile. */
export function settlePending({ fixturesFolder }: Problem): void {
  const names = readdirSync(fixturesFolder);
  for (const draft of names.filter((name) => /^\.tsjudge-.*\.tmp$/.test(name)))
    remove(join(fixturesFolder, draft));
  for (const name of names.filter((each) => each.endsWith(PENDING))) {
    const stem = join(fixturesFolder, name.slice(0, -PENDING.length));
    if (isFile(`${stem}.out`) && !isFile(`${stem}.in`)) renameSync(stem + PENDING, `${stem}.in`);
    else remove(stem + PENDING);
  }
}

/** Adds pairs to a problem's fixtures. It never replaces a file, and never stores the same pair twice. */
export class FixtureStore {
  private readonly taken = new Set<string>();
  private readonly byInput = new Map<string, Known[]>();

  constructor(private readonly problem: Problem) {
    for (const { name, inputs, answers } of fixturesOf(problem)) {
      this.taken.add(folded(name));
      const [inputHash, answerHash] = [inputs, answers].map(([path]) => path && hashOrPath(path));
      if (inputHash) this.remember(inputHash, { name, inputPath: inputs[0], answerHash });
    }
  }

  /** The first free one of prefix-1, prefix-2 and so on. */
  nextName(prefix: string): string {
    let number = 1;
    while (this.taken.has(`${prefix}-${number}`)) number++;
    return `${prefix}-${number}`;
  }

  /** Synchronous, so Ctrl-C is handled before the pair or after it. An interactive case needs no answer. */
  add(wantedName: string, input: Incoming, answer?: Incoming): Stored {
    const hashOf = ({ source, name }: Incoming): string => sha256(cleanBytes(source, name));
    const [inputHash, answerHash] = [hashOf(input), answer && hashOf(answer)];
    const sameInput = this.byInput.get(inputHash) ?? [];
    const twin = sameInput.find((known) => !answer || known.answerHash === answerHash);
    if (twin) return { name: twin.name, inputPath: twin.inputPath, added: false };

    for (;;) {
      const name = freeName(safeName(wantedName) || "case", this.taken);
      this.taken.add(folded(name));
      const stem = join(this.problem.fixturesFolder, name);
      const inputPath = `${stem}.in`;
      if (!(answer ? writePair(stem, input, answer) : write(inputPath, input))) continue;
      this.remember(inputHash, { name, inputPath, answerHash });
      const contradicts = sameInput.find((known) => known.answerHash !== undefined)?.name;
      return { name, inputPath, added: true, contradicts };
    }
  }

  addText(wantedName: string, input: string, answer?: string): Stored {
    return this.add(
      wantedName,
      { source: textSource(input), name: "The input" },
      answer === undefined ? undefined : { source: textSource(answer), name: "The answer" },
    );
  }

  /** The case that has this input, whatever its answer. */
  withInput({ source, name }: Incoming): Stored | undefined {
    const known = this.byInput.get(sha256(cleanBytes(source, name)))?.[0];
    return known && { name: known.name, inputPath: known.inputPath, added: false };
  }

  private remember(inputHash: string, known: Known): void {
    this.byInput.set(inputHash, [...(this.byInput.get(inputHash) ?? []), known]);
  }
}
