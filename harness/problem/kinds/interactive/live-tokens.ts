// `Tokens` on a text that is still being written. Each read waits for just the line that it needs.
import type { Tokens } from "../../../base/api/index.ts";
import { ReadFailure, TokenReader } from "../../inputs/token-reader.ts";

/** The solution printed something other than what was asked for. */
export class Rejection extends Error {}

export class LiveTokens implements Tokens {
  private readonly nextLine: () => string | undefined;
  private readonly lines: string[] = [];
  private reader = new TokenReader("");
  /** Where the last `endLine` or `line` left off. */
  private linesEnded = 0;

  /** `nextLine` gives a line with its newline, and nothing at the end. */
  constructor(nextLine: () => string | undefined) {
    this.nextLine = nextLine;
  }

  get text(): string {
    return this.lines.join("");
  }

  int(min?: number, max?: number): number {
    return this.atWord((reader) => reader.int(min, max));
  }

  ints(count: number, min?: number, max?: number): number[] {
    return Array.from({ length: count }, () => this.int(min, max));
  }

  bigint(min?: bigint | number, max?: bigint | number): bigint {
    return this.atWord((reader) => reader.bigint(min, max));
  }

  float(): number {
    return this.atWord((reader) => reader.float());
  }

  word(pattern?: RegExp): string {
    return this.atWord((reader) => reader.word(pattern));
  }

  skipLine(text: string): boolean {
    return this.atWord((reader) => reader.skipLine(text) && this.endsLine());
  }

  line(): string {
    if (this.reader.atEnd()) this.advance();
    const line = this.read((reader) => reader.line());
    this.endsLine();
    return line;
  }

  endLine(): void {
    this.require(
      this.lines.length <= this.linesEnded + 1,
      `line ${this.linesEnded + 1}: the line ends too soon`,
    );
    this.read((reader) => reader.endLine());
    this.endsLine();
  }

  atEnd(): boolean {
    while (this.reader.atEnd()) if (!this.advance()) return true;
    return false;
  }

  require(condition: boolean, message: string): void {
    if (!condition) throw new Rejection(message);
  }

  /** Fails if a word is left on the line in hand. It does not wait for another line. */
  requireLineRead(): void {
    this.read((reader) => reader.requireEnd());
  }

  private endsLine(): true {
    this.linesEnded = this.lines.length;
    return true;
  }

  private advance(): boolean {
    const line = this.nextLine();
    if (line !== undefined) this.lines.push(line);
    this.reader = new TokenReader(line ?? "");
    return line !== undefined;
  }

  private atWord<T>(read: (reader: TokenReader) => T): T {
    this.atEnd();
    return this.read(read);
  }

  private read<T>(read: (reader: TokenReader) => T): T {
    try {
      return read(this.reader);
    } catch (error) {
      if (!(error instanceof ReadFailure)) throw error;
      throw new Rejection(error.message.replace(/^line \d+/, `line ${Math.max(1, this.lines.length)}`));
    }
  }
}
