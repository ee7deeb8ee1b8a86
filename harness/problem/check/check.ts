import type { Ruling } from "../../base/core/verdict.ts";
import type { Content } from "../../base/files/content.ts";

export interface CheckOptions {
  /** Turns on the hints that fit JavaScript alone. */
  isJavaScript?: boolean;
  signal?: AbortSignal;
}

/** Rules on an output. A checker's own failure is thrown as a Fault. */
export type Check = (
  files: Record<"input" | "output" | "answer", Content>,
  options: CheckOptions,
) => Promise<Ruling>;

export const CHECKER_TIMEOUT_MS = 10_000;
