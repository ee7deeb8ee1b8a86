// What `bundle` says after the cases: what it found, where the file is, and whether to submit it.
import { sourceSize } from "../core/profiles.ts";
import { profileOf } from "../core/settings.ts";
import { byteSize, counted } from "../core/units.ts";
import { shown } from "../files/paths.ts";
import { narrowPass } from "../judge/notes.ts";
import type { Bundled } from "../submit/bundle.ts";
import type { Problem } from "../workspace/problem.ts";
import { findingText, labelledAccount } from "./account.ts";
import { paint } from "./style.ts";

function advice(problem: Problem, { status, result }: Bundled): string {
  const judge = profileOf(problem.settings).name;
  if (status === 2) return paint("red", "It was not judged.");
  if (status === 1) return paint("red", `Do not submit it yet: it would fail on ${judge}.`);
  return narrowPass(result.cases, result.limits!.cpuMs)
    ? `Make it faster first: it may time out on ${judge}.`
    : "Submit it as Node.js.";
}

export function bundleReport(problem: Problem, bundled: Bundled, copied: string): string {
  const profile = profileOf(problem.settings);
  const { size, unit } = profile.sourceLimit;
  const amount = (count: number): string => (unit === "byte" ? byteSize(count) : counted(count, "character"));
  return [
    ...bundled.result.findings.map(findingText),
    ...bundled.objections.map((objection) => labelledAccount("error", objection)),
    `${shown(bundled.out)}: ${amount(sourceSize(bundled.code, profile))} of ${profile.name}'s ${amount(size)}. ${copied}`.trim(),
    advice(problem, bundled),
  ].join("\n");
}
