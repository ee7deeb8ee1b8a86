// What `bundle` says after the cases: what it found, where the file is, and whether to submit it.
import { sourceSize } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import { byteSize, counted } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import { hasFailed } from "../../verdict/judge/attempt.ts";
import { narrowPass, toleranceNote } from "../../verdict/judge/notes.ts";
import { generatedOf } from "../../verdict/stress/record.ts";
import type { Bundled, Searched } from "../../verdict/submit/bundle.ts";
import { submitPage } from "../../problem/workspace/problem-url.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { findingText, labelledAccount } from "./account.ts";
import { evidenceText } from "./evidence.ts";
import { labelled, paint } from "./style.ts";

/** For a search in which nothing failed. */
export function passLines({ record, timed, margins }: Searched): string[] {
  const { inputs, answered } = generatedOf(record);
  if (inputs === 0 || record.broken.some(({ isVital }) => isVital)) return [];
  const most = (field: "cpuMs" | "memoryKb"): number => Math.max(...timed.map((each) => each[field]));
  const figures =
    timed.length > 0 ? `, at most ${most("cpuMs")} ms and ${(most("memoryKb") / 1024).toFixed(1)} MB` : "";
  return [
    ...margins.map((note) => labelled("note", note)),
    `${answered > 0 ? "No failure" : "Within the limits"} on ${counted(inputs, "generated input")}${figures}`,
  ];
}

function advice({ settings }: Problem, { result, record, timed }: Bundled): string {
  const { name: judge, function: functionName } = profileOf(settings);
  const { cases, unanswered, limits, findings } = result;
  if (record.broken.length > 0) return "Mend the broken program first: until then this pass proves little.";
  if (toleranceNote(settings) !== undefined) return "Check the tolerance first: this pass proves little.";
  if (narrowPass([...cases, ...unanswered, ...timed], limits!.cpuMs))
    return `Make it faster first: it may time out on ${judge}.`;
  const warnings = findings.filter((finding) => !finding.isMild);
  if (warnings.length > 0) return `Look at the warning${warnings.length > 1 ? "s" : ""} before you submit.`;
  return functionName === undefined ? "Submit it as Node.js." : "Submit it as JavaScript.";
}

function refusal({ settings }: Problem, { result, objections, saved }: Bundled): string {
  const failures = objections.length + result.cases.filter(hasFailed).length;
  if (failures === 1 && saved?.brokenRule !== undefined)
    return `It fails only on ${saved.name}, which is not a legal input. Drop that, and bundle again.`;
  const isSure = objections.length > 0 || !saved?.doubt;
  return `Do not submit it yet: it would fail on ${profileOf(settings).name}${isSure ? "" : ", if the statement allows that input"}.`;
}

function conclusion(problem: Problem, bundled: Bundled): string[] {
  if (bundled.status === 2) return [paint("red", "It was not judged.")];
  if (bundled.status === 1) return [paint("red", refusal(problem, bundled))];
  const page = submitPage(problem);
  return [
    ...(page === undefined ? [] : [`Where: ${page}`]),
    `${advice(problem, bundled)} Evidence: ${evidenceText(bundled.record)}.`,
  ];
}

export function bundleReport(problem: Problem, bundled: Bundled, copied: string): string {
  const profile = profileOf(problem.settings);
  const { size, unit } = profile.sourceLimit;
  const amount = (count: number): string => (unit === "byte" ? byteSize(count) : counted(count, "character"));
  return [
    ...bundled.result.findings.map(findingText),
    ...bundled.objections.map((objection) => labelledAccount("error", objection)),
    `${shown(bundled.out)}: ${amount(sourceSize(bundled.code, profile))} of ${profile.name}'s ${amount(size)}. ${copied}`.trim(),
    ...conclusion(problem, bundled),
  ].join("\n");
}
