/** Worst first. This order is the only statement of precedence, within a run and across cases. */
export const VERDICTS = ["JE", "CE", "TLE", "MLE", "OLE", "RE", "WA", "PE", "AC"] as const;

export type Verdict = (typeof VERDICTS)[number];

export type ExitCode = 0 | 1 | 2;

/** With nothing judged there is nothing to accept, so an empty list is JE. */
export function worst(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "JE";
}

export function exitCodeOf(verdict: Verdict): ExitCode {
  if (verdict === "AC") return 0;
  return verdict === "JE" ? 2 : 1;
}
