import type { Verdict } from "./verdict.ts";

/** Both count from 1; a column counts characters. */
export interface Position {
  line: number;
  column: number;
}

/** A few lines around a difference. `at` is the index in `lines` of the line that differs. */
export interface Excerpt {
  lines: { number: number; text: string }[];
  at: number;
  /** The text of that line up to the difference. */
  before: string;
}

/** What the output itself earned. */
export interface Ruling {
  verdict: Verdict;
  message?: string;
  difference?: Position;
  hints?: string[];
  excerpts?: { answer: Excerpt; output: Excerpt };
}

export interface CaseResult extends Ruling {
  name: string;
  cpuMs: number;
  wallMs: number;
  memoryKb: number;
  memorySampled?: boolean;
  /** It printed in so many small pieces that this is where its time went. */
  chatty?: boolean;
  /** The start of what the solution wrote to standard error. */
  stderr?: string;
  /** The start of the input, kept for a failure. */
  input?: string;
  /** The start of the output, kept where a checker rejected it and so there is no excerpt. */
  output?: string;
}

export interface ProblemResult {
  id: string;
  verdict: Verdict;
  cases: CaseResult[];
  /** Why no case ran. */
  message?: string;
  notes: string[];
  limits?: { cpuMs: number; memoryMb: number };
}

export function unrunCase(name: string, verdict: Verdict, message: string): CaseResult {
  return { name, verdict, cpuMs: 0, wallMs: 0, memoryKb: 0, message };
}
