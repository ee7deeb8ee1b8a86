// The JSON that scripts read. Fields may be added here, but never renamed or removed.
import type { Finding } from "../../base/core/fault.ts";
import { firstLines, lastLines } from "../../base/core/text.ts";
import { shown } from "../../base/files/paths.ts";
import type { ProblemResult } from "../../verdict/judge/judge.ts";
import type { Bundled } from "../../verdict/submit/bundle.ts";
import { accountText } from "./account.ts";
import { evidenceJson, evidenceText, type Advice } from "./advice.ts";
import { generatedOf, totalOf, type SearchResult } from "../../verdict/stress/record.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import type { Saved } from "../../verdict/stress/aftermath.ts";

/** A problem in the JSON, as far as the harness reads it back. From `advice` on, only `bundle` has them. */
export interface Report {
  id: string;
  verdict: Verdict;
  message?: string;
  findings: { kind: string; line: number; [other: string]: unknown }[];
  cases: { name: string; verdict: Verdict; cpuMs: number; message?: string }[];
  advice?: Advice["kind"];
  failure?: { input: string; answer?: string; output?: string };
  objections?: { message: string }[];
  checked?: { answers: boolean; limits: boolean };
  isHindered?: boolean;
  [other: string]: unknown;
}

const MOST_SHOWN = 4000;

function findingJson({ kind, place, message, case: name, isMild }: Finding): Report["findings"][0] {
  const mild = isMild || undefined;
  return { kind, file: shown(place.file), line: place.line, message, case: name, mild };
}

export function problemJson(result: ProblemResult): Report {
  const { id, verdict, cases, obstacle, notes, limits, findings, trial } = result;
  return {
    id,
    verdict,
    message: obstacle && accountText(obstacle),
    limits,
    notes,
    findings: findings.map(findingJson),
    cases: cases.map((each) => ({
      name: each.name,
      verdict: each.verdict,
      cpuMs: each.cpuMs,
      wallMs: each.wallMs,
      memoryKb: each.memoryKb,
      memorySampled: each.memorySampled,
      message: each.message && [accountText(each), ...(each.hints ?? [])].join("\n"),
      difference: each.difference,
      transcript: trial?.keepsAll ? each.transcript : each.transcript && lastLines(each.transcript, 40),
      ...(trial?.keepsAll
        ? { input: each.input, output: each.output, stderr: each.stderr }
        : { stderr: each.stderr && firstLines(each.stderr, 8) }),
    })),
  };
}

export function bundleJson(
  { result, out, objections, record, status, failure }: Bundled,
  advice: Advice,
): object {
  const problem = {
    ...problemJson(result),
    advice: advice.kind,
    adviceText: advice.text,
    checked: { answers: generatedOf(record).answered > 0, limits: record.limits !== undefined },
    isHindered: record.broken.length > 0,
    failure: failure && {
      input: failure.input.slice(0, MOST_SHOWN),
      answer: failure.answer?.slice(0, MOST_SHOWN),
      output: failure.result.output,
    },
    bundle: shown(out),
    objections: objections.map(({ place, message }) => ({
      file: place && shown(place.file),
      line: place?.line,
      message,
    })),
    evidence: status === 0 ? evidenceText(record) : undefined,
  };
  return { problems: [problem], evidence: evidenceJson(record) };
}

export function stressJson(
  seed: number,
  { record, failure }: SearchResult,
  saved: Saved | undefined,
  findings: Finding[],
): object {
  return {
    seed,
    runs: record.draws.count,
    extremes: totalOf(record, ["kept", "extreme"]).inputs,
    answersChecked: totalOf(record, ["kept", "small", "extreme", "varied"]).answered > 0,
    failure: failure
      ? {
          input: failure.input,
          verdict: failure.result.verdict,
          fixture: saved!.path,
          minimal: failure.minimal ?? false,
        }
      : null,
    evidence: evidenceJson(record),
    findings: findings.map(findingJson),
  };
}
