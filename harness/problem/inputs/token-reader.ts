// The `Tokens` that a checker or a `validate` reads a text with. Words are split as the comparison splits
// them, at ASCII whitespace alone, so a NUL or a no-break space is part of a word.
import type { Tokens } from "../../base/api/index.ts";
import { isBlank } from "../../running/compare/window.ts";
import { DECIMAL, quoted } from "../../base/core/text.ts";
import { say } from "../../base/core/language.ts";

/** A read that did not find what it asked for. Whose fault that is depends on which text was read. */
export class ReadFailure extends Error {
  readonly reader: TokenReader;

  constructor(reader: TokenReader, message: string) {
    super(message);
    this.reader = reader;
  }
}

type Integer = bigint | number;

const INTEGER = /^(0|-?[1-9]\d*)$/;

/** Quotes a word with the characters that would not show spelled out. */
export function spelled(word: string): string {
  return quoted(word).replace(/(?! )[\p{Cc}\p{Cf}\p{Z}]/gu, (character) => {
    const code = character.codePointAt(0)!.toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u{${code}}`;
  });
}

/** Without the flags that keep a position or let `$` match early, `pattern` must match from end to end. */
function wholly(pattern: RegExp): RegExp {
  return new RegExp(`^(?:${pattern.source})$`, pattern.flags.replace(/[gmy]/g, ""));
}

export class TokenReader implements Tokens {
  readonly text: string;
  private readonly mayRound: boolean;
  private at = 0;
  private lineStart = 0;

  /** `mayRound` lets `int` return the nearest number to an integer past 2^53, which no verdict may rest on. */
  constructor(text: string, { mayRound = false } = {}) {
    this.text = text;
    this.mayRound = mayRound;
  }

  get touched(): boolean {
    return this.at > 0;
  }

  get position(): number {
    return this.at;
  }

  int(min: number = -Number.MAX_SAFE_INTEGER, max: number = Number.MAX_SAFE_INTEGER): number {
    return this.intOf(this.next("an integer"), min, max);
  }

  intOf(word: string, min: number, max: number): number {
    const value = Number(this.matching(word, "an integer", INTEGER));
    this.requireWithin(word, value, min, max);
    if (Number.isSafeInteger(value)) return value;
    if (!Number.isFinite(value)) this.fail("the number is too large");
    const exact = BigInt(word);
    this.requireWithin(word, exact, min, max);
    if (!this.mayRound && exact !== BigInt(value))
      throw new Error(`int() would round ${quoted(word)}, which is past 2^53. Read it with bigint().`);
    return value;
  }

  ints(count: number, min?: number, max?: number): number[] {
    if (!Number.isInteger(count)) throw new Error(`ints() needs a whole count, not ${count}`);
    const values: number[] = [];
    while (values.length < count) values.push(this.int(min, max));
    return values;
  }

  bigint(min: Integer = -Infinity, max: Integer = Infinity): bigint {
    return this.bigintOf(this.next("an integer"), min, max);
  }

  bigintOf(word: string, min: Integer, max: Integer): bigint {
    const value = BigInt(this.matching(word, "an integer", INTEGER));
    this.requireWithin(word, value, min, max);
    return value;
  }

  float(): number {
    const value = Number(this.next("a number", DECIMAL));
    if (!Number.isFinite(value)) this.fail("the number is too large");
    return value;
  }

  word(pattern?: RegExp): string {
    return this.next(pattern ? `a word like ${String(pattern)}` : "a word", pattern && wholly(pattern));
  }

  /** The next word, which must be on the current line. */
  wordOnLine(kind: string): string {
    if (this.isLineOver()) this.fail(`expected ${kind}, found the end${this.atEnd() ? "" : " of the line"}`);
    return this.next(kind);
  }

  isLineOver(): boolean {
    let at = this.at;
    while (at < this.text.length && this.text[at] !== "\n" && isBlank(this.text.charCodeAt(at))) at++;
    return at >= this.text.length || this.text[at] === "\n";
  }

  /** What is left of the current line, which stays to be ended. */
  restOfLine(): string {
    return this.text.slice(this.at, (this.at = this.lineEnd())).trim();
  }

  line(): string {
    const midLine = this.at > 0 && this.text[this.at - 1] !== "\n";
    if (midLine && this.tokenStart(this.lineEnd()) === this.lineEnd()) this.at = this.lineEnd() + 1;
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
    const rest = this.tokenStart(end);
    if (rest < end) this.fail(`expected the end of the line, found ${spelled(this.text.slice(rest, end))}`);
    this.at = this.lineStart = end + 1;
  }

  skipLine(text: string): boolean {
    const start = this.tokenStart();
    const end = this.lineEnd(start);
    const words = this.text.slice(start, end).split(/[ \t-\r]+/);
    if (words.filter(Boolean).join(" ") !== text) return false;
    this.at = this.lineStart = end + 1;
    return true;
  }

  atEnd(): boolean {
    return this.tokenStart() >= this.text.length;
  }

  require(condition: boolean, message: string): void {
    if (!condition) throw new ReadFailure(this, message);
  }

  requireEnd(): void {
    if (!this.atEnd()) this.fail(`expected the end, found ${spelled(this.word())}`);
  }

  private requireWithin(word: string, value: Integer, min: Integer, max: Integer): void {
    if (!(value >= min && value <= max))
      this.fail(say.outsideRange`${quoted(word)} is outside ${min}..${max}`);
  }

  private tokenStart(limit: number = this.text.length): number {
    let start = this.at;
    while (start < limit && isBlank(this.text.charCodeAt(start))) start++;
    return start;
  }

  private lineEnd(from: number = this.at): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  private next(kind: string, pattern?: RegExp): string {
    const start = this.tokenStart();
    if (start >= this.text.length) this.fail(`expected ${kind}, found the end`);
    this.at = start;
    while (this.at < this.text.length && !isBlank(this.text.charCodeAt(this.at))) this.at++;
    const word = this.text.slice(start, this.at);
    return this.matching(word, kind, pattern);
  }

  private matching(word: string, kind: string, pattern?: RegExp): string {
    if (pattern && !pattern.test(word)) this.fail(`expected ${kind}, found ${spelled(word)}`);
    return word;
  }

  fail(message: string, at: number = this.at): never {
    let line = 1;
    for (let end = this.lineEnd(0); end < Math.min(at, this.text.length); end = this.lineEnd(end + 1)) line++;
    throw new ReadFailure(this, say.atLine`line ${line}: ${message}`);
  }
}
