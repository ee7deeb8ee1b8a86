import { shown } from "../files/paths.ts";

/** The source does not build. Whether that is CE or JE depends on whose source it is. */
export class CompileError extends Error {
  /** Files whose change, or creation, may mend it. */
  readonly inputs: string[];

  constructor(message: string, inputs: string[] = []) {
    super(message);
    this.inputs = inputs;
  }
}

export interface Place {
  file: string;
  line: number;
  column?: number;
}

export function placeName({ file, line, column }: Place): string {
  return `${shown(file)}:${line}${column === undefined ? "" : `:${column}`}`;
}

/** The source line, with a caret under the column. */
export function codeFrame({ line, column }: Place, lineText: string): string {
  const from = Math.max(0, (column ?? 1) - 81);
  const text = lineText
    .slice(from, from + 140)
    .replaceAll("\t", " ")
    .trimEnd();
  const frame = `  ${line} | ${text}`;
  if (column === undefined) return frame;
  // A full-width space under each wide letter keeps the caret in place after Korean text.
  const indent = text
    .slice(0, column - 1 - from)
    .replace(/[^]/gu, (letter) => (/[\u1100-\u115f\u2e80-\ud7a3]/.test(letter) ? "\u3000" : " "));
  return `${frame}\n  ${" ".repeat(String(line).length)} | ${indent}^`;
}
