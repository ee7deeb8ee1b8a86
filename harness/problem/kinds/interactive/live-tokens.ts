// `Tokens` on a text that is still being written. It holds one line, and a read waits for just the line that it needs.
import { ReadFailure, TokenReader } from "../../inputs/token-reader.ts";

export class LiveTokens extends TokenReader {
  private readonly lines: string[] = [];
  /** Where the last `endLine`, `line` or `skipLine` left off. */
  private linesEnded = 0;

  /** `nextLine` gives a line with its newline, and nothing at the end. */
  constructor(private readonly nextLine: () => string | undefined) {
    super("");
  }

  override get text(): string {
    return this.lines.join("");
  }

  override atEnd(): boolean {
    while (super.atEnd()) if (!this.advance()) return true;
    return false;
  }

  override skipLine(text: string): boolean {
    this.atEnd();
    return super.skipLine(text) && this.ended(true);
  }

  override line(): string {
    if (super.atEnd()) this.advance();
    return this.ended(super.line());
  }

  override endLine(): void {
    const line = this.linesEnded + 1;
    this.require(this.lines.length <= line, `line ${line}: the line ends too soon`);
    this.ended(super.endLine());
  }

  /** It does not wait for another line. */
  override requireEnd(): void {
    if (!super.atEnd()) super.requireEnd();
  }

  override fail(message: string): never {
    throw new ReadFailure(this, `line ${Math.max(1, this.lines.length)}: ${message}`);
  }

  private ended<T>(read: T): T {
    this.linesEnded = this.lines.length;
    return read;
  }

  private advance(): boolean {
    const line = this.nextLine();
    if (line !== undefined) this.lines.push(line);
    [this.source, this.at, this.lineStart] = [line ?? "", 0, 0];
    return line !== undefined;
  }
}
