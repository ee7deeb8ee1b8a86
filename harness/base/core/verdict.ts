/** Worst first. This order is the only statement of precedence, within a run and across cases. */
export const VERDICTS = ["JE", "CE", "TLE", "MLE", "OLE", "RE", "WA", "PE", "AC"] as const;

export type Verdict = (typeof VERDICTS)[number];

export type ExitCode = 0 | 1 | 2;

export const KOREAN_NAMES: Record<Verdict, string> = {
  AC: "맞았습니다!!",
  WA: "틀렸습니다",
  PE: "출력 형식이 잘못되었습니다",
  TLE: "시간 초과",
  MLE: "메모리 초과",
  OLE: "출력 초과",
  RE: "런타임 에러",
  CE: "컴파일 에러",
  JE: "채점 오류",
};

/** With nothing judged there is nothing to accept, so an empty list is JE. */
export function worst(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "JE";
}

export function exitCodeOf(verdict: Verdict): ExitCode {
  if (verdict === "AC") return 0;
  return verdict === "JE" ? 2 : 1;
}
