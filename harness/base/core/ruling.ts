import type { Account } from "./account.ts";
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

/** A verdict, and for a failure the account of it. */
export interface Ruling extends Partial<Account> {
  verdict: Verdict;
  /** What an AC rests on, which the user should check. */
  caveat?: string;
  difference?: Position;
  excerpts?: { answer: Excerpt; output: Excerpt };
}
