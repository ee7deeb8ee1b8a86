// What `bundle` says after the cases: what it found, where the file is, and whether to submit it.
import { sourceSize } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import { byteSize, counted } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import { generatedOf, timedOf, type SearchResult } from "../../verdict/stress/record.ts";
import type { Bundled } from "../../verdict/submit/bundle.ts";
import { submitPage } from "../../problem/workspace/problem-url.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { findingText, labelledAccount } from "./account.ts";
import { evidenceText } from "./evidence.ts";
import { labelled, paint } from "./style.ts";
import type { Advice } from "./advice.ts";
import { say } from "../../base/core/language.ts";

/** For a search in which nothing failed. */
export function passLines(searched: SearchResult, margins: string[]): string[] {
  const [{ record }, timed] = [searched, timedOf(searched)];
  const { inputs, answered } = generatedOf(record);
  if (inputs === 0 || record.broken.some(({ isVital }) => isVital)) return [];
  const most = (field: "cpuMs" | "memoryKb"): number => Math.max(...timed.map((each) => each[field]));
  const tried = counted(inputs, "generated input");
  const figures =
    timed.length > 0
      ? say.atMost`, at most ${most("cpuMs")} ms and ${(most("memoryKb") / 1024).toFixed(1)} MB`
      : "";
  return [
    ...margins.map((note) => labelled("note", note)),
    answered > 0
      ? say.noFailureOn`No failure on ${tried}${figures}`
      : say.withinLimitsOn`Within the limits on ${tried}${figures}`,
  ];
}

function conclusion(problem: Problem, bundled: Bundled, { kind, text }: Advice): string[] {
  if (bundled.status !== 0) return [paint("red", text)];
  const page = submitPage(problem);
  const evidence = say.evidence`Evidence: ${evidenceText(bundled.record)}.`;
  return [
    ...(page === undefined ? [] : [say.whereToSubmit`Where: ${page}`]),
    // A command that ends the line is easy to copy.
    ...(kind === "submit" ? [`${text} ${evidence}`] : [evidence, paint("yellow", text)]),
  ];
}

export function bundleReport(problem: Problem, bundled: Bundled, advice: Advice, copied: string): string {
  const profile = profileOf(problem.settings);
  const { size, unit } = profile.sourceLimit;
  const amount = (count: number): string => (unit === "byte" ? byteSize(count) : counted(count, "character"));
  return [
    ...bundled.result.findings.map(findingText),
    ...bundled.objections.map((objection) => labelledAccount("error", objection)),
    say.bundleSize`${shown(bundled.out)}: ${amount(sourceSize(bundled.code, profile))} of ${profile.name}'s ${amount(size)}. ${copied}`.trim(),
    ...conclusion(problem, bundled, advice),
  ].join("\n");
}
