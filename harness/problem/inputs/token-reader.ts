// The `Tokens` that a checker or a `validate` reads a text with. Words are split as the comparison splits
// them, at ASCII whitespace alone, so a NUL or a no-break space is part of a word.
import type { Tokens, Cases } from "../../base/api/index.ts";
import { say } from "../../base/core/language.ts";
import { DECIMAL, quoted } from "../../base/core/text.ts";
import { isBlank } from "../../running/compare/window.ts";

/** A read that did not find what it asked for. Whose fault that is depends on which text was read. */
export class ReadFailure extends Error {
  constructor(
    readonly reader: TokenReader,
    message: string,
  ) {
    super(reader.options.side ? `could not read the ${reader.options.side}: ${message}` : message);
  }
}

interface Options {
  /** Lets `int` return the nearest number to an integer past 2^53, which no verdict may rest on. */
  mayRound?: boolean;
  /** Which of the judge's own texts it is, for a checker or an interactor that fails to read it. */
  side?: "input" | "answer";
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
  protected at = 0;
  protected lineStart = 0;

  constructor(
    protected source: string,
    readonly options: Options = {},
  ) {}

  get text(): string {
    return this.source;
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
    if (!this.options.mayRound && exact !== BigInt(value))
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
    while (at < this.source.length && this.source[at] !== "\n" && isBlank(this.source.charCodeAt(at))) at++;
    return at >= this.source.length || this.source[at] === "\n";
  }

  /** What is left of the current line, which stays to be ended. */
  restOfLine(): string {
    return this.source.slice(this.at, (this.at = this.lineEnd())).trim();
  }

  line(): string {
    const midLine = this.at > 0 && this.source[this.at - 1] !== "\n";
    if (midLine && this.tokenStart(this.lineEnd()) === this.lineEnd()) this.at = this.lineEnd() + 1;
    if (this.at >= this.source.length) this.fail("expected a line, found the end");
    const line = this.source.slice(this.at, this.lineEnd());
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
    if (rest < end) this.fail(`expected the end of the line, found ${spelled(this.source.slice(rest, end))}`);
    this.at = this.lineStart = end + 1;
  }

  skipLine(text: string): boolean {
    const start = this.tokenStart();
    const end = this.lineEnd(start);
    const words = this.source.slice(start, end).split(/[ \t-\r]+/);
    if (words.filter(Boolean).join(" ") !== text) return false;
    this.at = this.lineStart = end + 1;
    return true;
  }

  /** Like `skipLine`, but an indented line that others follow is data, as " ." is before a closing ".". */
  skipClosing(text: string): boolean {
    const start = this.tokenStart();
    const isIndented = start > this.at && this.source[start - 1] === " " && this.at === this.lineStart;
    return !(isIndented && /\S/.test(this.source.slice(this.lineEnd(start)))) && this.skipLine(text);
  }

  atEnd(): boolean {
    return this.tokenStart() >= this.source.length;
  }

  require(condition: boolean, message: string): void {
    if (!condition) throw new ReadFailure(this, message);
  }

  requireEnd(): void {
    if (!this.atEnd()) this.fail(`expected the end, found ${spelled(this.word())}`);
  }

  /** Runs a checker or an interactor. If it fails to read this text, that is its reason to reject it. */
  ruledBy(referee: () => unknown): unknown {
    try {
      return referee();
    } catch (error) {
      if (error instanceof ReadFailure && error.reader === this) return error.message;
      throw error;
    }
  }

  private requireWithin(word: string, value: Integer, min: Integer, max: Integer): void {
    if (!(value >= min && value <= max))
      this.fail(say.outsideRange`${quoted(word)} is outside ${min}..${max}`);
  }

  private tokenStart(limit: number = this.source.length): number {
    let start = this.at;
    while (start < limit && isBlank(this.source.charCodeAt(start))) start++;
    return start;
  }

  private lineEnd(from: number = this.at): number {
    const end = this.source.indexOf("\n", from);
    return end < 0 ? this.source.length : end;
  }

  private next(kind: string, pattern?: RegExp): string {
    if (this.atEnd()) this.fail(`expected ${kind}, found the end`);
    const start = (this.at = this.tokenStart());
    while (this.at < this.source.length && !isBlank(this.source.charCodeAt(this.at))) this.at++;
    return this.matching(this.source.slice(start, this.at), kind, pattern);
  }

  private matching(word: string, kind: string, pattern?: RegExp): string {
    if (pattern && !pattern.test(word)) this.fail(`expected ${kind}, found ${spelled(word)}`);
    return word;
  }

  fail(message: string, at: number = this.at): never {
    let line = 1;
    for (let end = this.lineEnd(0); end < Math.min(at, this.source.length); end = this.lineEnd(end + 1))
      line++;
    throw new ReadFailure(this, say.atLine`line ${line}: ${message}`);
  }
}

/** Calls a cases.ts's `validate`, in the harness or in the process that generates a large input. */
export function firstBrokenRule(validate: NonNullable<Cases["validate"]>, input: string): string | undefined {
  // A rule such as int(1, 1e18) is about the range, so it need not hold the value exactly.
  const reader = new TokenReader(input, { mayRound: true });
  try {
    validate(reader);
    reader.requireEnd();
    return undefined;
  } catch (error) {
    if (error instanceof ReadFailure) return error.message;
    throw error;
  }
}
