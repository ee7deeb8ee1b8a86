import { rmSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../core/fault.ts";
import { folded, freeName, safeName } from "../core/names.ts";
import { textSource, type ByteSource } from "../files/byte-source.ts";
import { cleanBytes } from "../files/clean-text.ts";
import { createFile, isFile } from "../files/disk.ts";
import { sha256 } from "../files/hash.ts";
import { cleanHash, fixturesOf } from "./fixtures.ts";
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

interface Known {
  name: string;
  inputPath: string;
  answerHash: string;
}

/** A file that cannot be read as text equals no other. */
function hashOrPath(path: string): string {
  try {
    return isFile(path) ? cleanHash(path) : path;
  } catch (error) {
    if (error instanceof Fault) return path;
    throw error;
  }
}

/** Adds pairs to a problem's fixtures. It never replaces a file, and never stores the same pair twice. */
export class FixtureStore {
  private readonly folder: string;
  private readonly taken = new Set<string>();
  private readonly byInput = new Map<string, Known[]>();

  constructor(problem: Problem) {
    this.folder = problem.fixturesFolder;
    for (const { name, inputs, answers } of fixturesOf(problem)) {
      this.taken.add(folded(name));
      if (inputs.length > 0 && answers.length > 0)
        this.remember(hashOrPath(inputs[0]), {
          name,
          inputPath: inputs[0],
          answerHash: hashOrPath(answers[0]),
        });
    }
  }

  /** The first free one of prefix-1, prefix-2 and so on. */
  nextName(prefix: string): string {
    let number = 1;
    while (this.taken.has(`${prefix}-${number}`)) number++;
    return `${prefix}-${number}`;
  }

  /** Synchronous, so Ctrl-C is handled before the pair or after it. */
  add(wantedName: string, input: Incoming, answer: Incoming): Stored {
    const [inputHash, answerHash] = [input, answer].map(({ source, name }) =>
      sha256(cleanBytes(source, name)),
    );
    const sameInput = this.byInput.get(inputHash) ?? [];
    const twin = sameInput.find((known) => known.answerHash === answerHash);
    if (twin) return { name: twin.name, inputPath: twin.inputPath, added: false };

    for (;;) {
      const name = freeName(safeName(wantedName) || "case", this.taken);
      this.taken.add(folded(name));
      const inputPath = join(this.folder, `${name}.in`);
      if (!this.writePair(inputPath, input, join(this.folder, `${name}.out`), answer)) continue;
      this.remember(inputHash, { name, inputPath, answerHash });
      return { name, inputPath, added: true, contradicts: sameInput[0]?.name };
    }
  }

  addText(wantedName: string, input: string, answer: string): Stored {
    return this.add(
      wantedName,
      { source: textSource(input), name: "The input" },
      { source: textSource(answer), name: "The answer" },
    );
  }

  private remember(inputHash: string, known: Known): void {
    this.byInput.set(inputHash, [...(this.byInput.get(inputHash) ?? []), known]);
  }

  /** Both files or neither. False if another process has just taken the name. */
  private writePair(inputPath: string, input: Incoming, answerPath: string, answer: Incoming): boolean {
    if (!createFile(answerPath, cleanBytes(answer.source, answer.name))) return false;
    let whole = false;
    try {
      whole = createFile(inputPath, cleanBytes(input.source, input.name));
    } finally {
      if (!whole) rmSync(answerPath);
    }
    return whole;
  }
}
