/** A text read from left to right. A read that does not find what it asks for stops with a message. */
export interface Tokens {
  /** The whole text, however much has been read. */
  readonly text: string;
  /** An integer with no plus sign or leading zero. Past 2^53, use `bigint`. */
  int(min?: number, max?: number): number;
  ints(count: number, min?: number, max?: number): number[];
  bigint(min?: bigint | number, max?: bigint | number): bigint;
  /** A finite decimal number. */
  float(): number;
  /** The text up to the next whitespace. `pattern` must match all of it. */
  word(pattern?: RegExp): string;
  /** The rest of this line, or the next line if nothing is left of this one. */
  line(): string;
  /** Requires the line to end here, and all that was read since the last call to have been on it. */
  endLine(): void;
  /** Reads the next line if its words are `text`, such as a closing "0 0", and says whether it did. */
  skipLine(text: string): boolean;
  /** Whether only whitespace is left. */
  atEnd(): boolean;
  /** Stops with `message` unless `condition` holds. */
  require(condition: boolean, message: string): void;
}
