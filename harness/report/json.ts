// The JSON that scripts read. Fields may be added here, but never renamed or removed.
import type { ProblemResult } from "../core/results.ts";

export function problemJson({ id, verdict, cases, message, notes, limits }: ProblemResult): object {
  return {
    id,
    verdict,
    message,
    limits,
    notes,
    cases: cases.map((each) => ({
      name: each.name,
      verdict: each.verdict,
      cpuMs: each.cpuMs,
      wallMs: each.wallMs,
      memoryKb: each.memoryKb,
      memorySampled: each.memorySampled,
      message: each.hints ? [each.message, ...each.hints].join("\n") : each.message,
      difference: each.difference,
      stderr: each.stderr,
    })),
  };
}
