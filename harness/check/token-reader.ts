import type { Tokens } from "../api/index.ts";
import { DECIMAL, quoted } from "../core/text.ts";

/** A read that did not find what it asked for. Whose fault that is depends on which text was read. */
export class ReadFailure extends Error {
  readonly reader: TokenReader;

  constructor(reader: TokenReader, message: string) {
    super(message);
    this.reader = reader;
  }
}

export class TokenReader implements Tokens {
  readonly text: string;
  private at = 0;
  private lineStart = 0;

  constructor(text: string) {
    this.text = text;
  }

  get touched(): boolean {
    return this.at > 0;
  }

  int(min: number = -Number.MAX_SAFE_INTEGER, max: number = Number.MAX_SAFE_INTEGER): number {
    const word = this.next("an integer", /^(0|-?[1-9]\d*)$/);
    const value = Number(word);
    if (!(value >= min && value <= max)) this.fail(`${quoted(word)} is outside ${min}..${max}`);
    return value;
  }

  ints(count: number, min?: number, max?: number): number[] {
    const values: number[] = [];
    while (values.length < count) values.push(this.int(min, max));
    return values;
  }

  bigint(): bigint {
    return BigInt(this.next("an integer", /^-?\d+$/));
  }

  float(): number {
    const value = Number(this.next("a number", DECIMAL));
    if (!Number.isFinite(value)) this.fail("the number is too large");
    return value;
  }

  word(pattern?: RegExp): string {
    return this.next(pattern ? `a word like ${String(pattern)}` : "a word", pattern);
  }

  line(): string {
    const midLine = this.at > 0 && this.text[this.at - 1] !== "\n";
    if (midLine && this.text.slice(this.at, this.lineEnd()).trim() === "") this.at = this.lineEnd() + 1;
    if (this.at >= this.text.length) this.fail("expected a line, found the end");
    const line = this.text.slice(this.at, this.lineEnd());
    this.at = this.lineStart = this.lineEnd() + 1;
    return line.replace(/\r$/, "");
  }

  endLine(): void {
    const end = this.lineEnd(this.lineStart);
    if (end < this.at) {
      this.at = end;
      this.fail("the line ends too soon");
    }
    const rest = this.text.slice(this.at, end).trim();
    if (rest !== "") this.fail(`expected the end of the line, found ${quoted(rest)}`);
    this.at = this.lineStart = end + 1;
  }

  atEnd(): boolean {
    return this.tokenStart() >= this.text.length;
  }

  require(condition: boolean, message: string): void {
    if (!condition) throw new ReadFailure(this, message);
  }

  requireEnd(): void {
    if (!this.atEnd()) this.fail(`expected the end, found ${quoted(this.word())}`);
  }

  private tokenStart(): number {
    let start = this.at;
    while (this.text.charCodeAt(start) <= 32) start++;
    return start;
  }

  private lineEnd(from: number = this.at): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  private next(kind: string, pattern?: RegExp): string {
    const start = this.tokenStart();
    if (start >= this.text.length) this.fail(`expected ${kind}, found the end`);
    for (this.at = start; this.text.charCodeAt(this.at) > 32;) this.at++;
    const word = this.text.slice(start, this.at);
    if (pattern && word.search(pattern) < 0) this.fail(`expected ${kind}, found ${quoted(word)}`);
    return word;
  }

  private fail(message: string): never {
    let line = 1;
    for (let end = this.lineEnd(0); end < Math.min(this.at, this.text.length); end = this.lineEnd(end + 1))
      line++;
    throw new ReadFailure(this, `line ${line}: ${message}`);
  }
}
