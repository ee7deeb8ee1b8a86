// What `bundle` says after the cases: what it found, where the file is, and whether to submit it.
import { sourceSize } from "../core/profiles.ts";
import { profileOf } from "../core/settings.ts";
import { firstLines } from "../core/text.ts";
import { byteSize, counted } from "../core/units.ts";
import { shown } from "../files/paths.ts";
import { hasFailed } from "../judge/attempt.ts";
import { narrowPass, toleranceNote } from "../judge/notes.ts";
import type { LimitsTried } from "../stress/limits.ts";
import type { Bundled } from "../submit/bundle.ts";
import { submitPage } from "../workspace/problem-url.ts";
import type { Problem } from "../workspace/problem.ts";
import { findingText, isMild, labelledAccount } from "./account.ts";
import { IF_ILLEGAL, failureDetails } from "./failure.ts";
import { block, indented, labelled, paint, verdictLabel } from "./style.ts";

/** `replay` gives the command that runs a case of that name again. */
export function limitsText({ attempts, notes }: LimitsTried, replay: (name: string) => string): string {
  const failure = attempts.find(hasFailed);
  const lines = notes.map((note) => labelled("note", note));
  if (failure) {
    lines.push(
      `${verdictLabel(failure.verdict)}  on the generated input ${failure.name}`,
      indented(failureDetails(failure), "     "),
    );
    if (failure.stderr)
      lines.push(
        indented(block(failure.debugTitle ?? "standard error", firstLines(failure.stderr, 8)), "     "),
      );
    lines.push(
      `     It is kept, and runs first from now on. To see it whole: ${replay(failure.name)}`,
      `     ${IF_ILLEGAL}`,
    );
  } else if (attempts.length > 0) {
    const [cpuMs, memoryKb] = (["cpuMs", "memoryKb"] as const).map((field) =>
      Math.max(...attempts.map((each) => each[field])),
    );
    lines.push(
      `No failure on ${counted(attempts.length, "generated input")}, at most ${cpuMs} ms and ${(memoryKb / 1024).toFixed(1)} MB`,
    );
  }
  return lines.join("\n");
}

function advice({ settings }: Problem, { result }: Bundled): string {
  const { name: judge, function: functionName } = profileOf(settings);
  const { cases, unanswered, limits, findings } = result;
  if (toleranceNote(settings) !== undefined) return "Check the tolerance first: this pass proves little.";
  if (narrowPass([...cases, ...unanswered], limits!.cpuMs))
    return `Make it faster first: it may time out on ${judge}.`;
  const warnings = findings.filter((finding) => !isMild(finding));
  if (warnings.length > 0) return `Look at the warning${warnings.length > 1 ? "s" : ""} before you submit.`;
  return functionName === undefined ? "Submit it as Node.js." : "Submit it as JavaScript.";
}

function conclusion(problem: Problem, bundled: Bundled): string[] {
  if (bundled.status === 2) return [paint("red", "It was not judged.")];
  if (bundled.status === 1) {
    const proviso = bundled.failsOnlyGenerated ? ", if the statement allows that input" : "";
    return [
      paint("red", `Do not submit it yet: it would fail on ${profileOf(problem.settings).name}${proviso}.`),
    ];
  }
  const page = submitPage(problem);
  return [
    ...(page === undefined ? [] : [`Where: ${page}`]),
    `${advice(problem, bundled)} Evidence: ${bundled.evidence}.`,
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
