// What `bundle` and `stress` say of a search, and what `bundle` concludes.
import { byteSize, counted } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import type { Saved } from "../../verdict/stress/aftermath.ts";
import {
  generatedOf,
  totalOf,
  timedOf,
  type SearchRecord,
  type Counterexample,
  type SearchResult,
} from "../../verdict/stress/record.ts";
import { isOverLimit } from "../../verdict/stress/smallest-failure.ts";
import { labelledAccount, findingText } from "./account.ts";
import { evidenceText, type Advice } from "./advice.ts";
import { failureDetails, preview, debugBlock } from "./failure.ts";
import { block, indented, labelled, verdictLabel, verdictTitle, paint } from "./style.ts";
import { isKorean, say } from "../../base/core/language.ts";
import { sourceSize } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Bundled } from "../../verdict/submit/bundle.ts";
import { submitPage } from "../../problem/workspace/problem-url.ts";
import type { Problem } from "../../problem/workspace/problem.ts";

/** What the user can do next about a saved failure. */
export interface NextSteps {
  replay: string;
  drop: string;
}

export function troubleLines({ skipped, broken }: Pick<SearchRecord, "skipped" | "broken">): string[] {
  return [
    ...skipped.map((note) => labelled("note", note)),
    ...broken.map(({ account }) => labelledAccount(account.isForeign ? "note" : "warning", account)),
  ];
}

/** A search that checked no generated answer is never shown as AC. */
export function searchSummary(record: SearchRecord): string {
  const { draws, tried, stoppedEarly, limits } = record;
  const rate = say.perSecond`${Math.round((1000 * draws.count) / Math.max(1, draws.ms))} a second${draws.simulated ? "" : say.eachInProcess`, each in a process`}`;
  const repeats = tried.small.inputs < draws.count ? say.ofThemNew`${tried.small.inputs} of them new, ` : "";
  const others = counted(totalOf(record).inputs - tried.small.inputs, "other");
  const inputs = say.inputsTried`${counted(draws.count, "small input")} (${repeats}${rate}) and ${others}`;
  const lines = [
    generatedOf(record).answered > 0
      ? say.noFailureIn`${verdictLabel("AC")}  no failure in ${inputs}`
      : say.stayedWithin`It stayed within the limits, and did not crash, on ${inputs}.\nThe answers were not checked.`,
    stoppedEarly
      ? say.stoppedEarly`Stopped early, so not all the extreme inputs were tried.`
      : !limits &&
        say.noLargest`No generator here makes the largest inputs. To try the limits, use the verb \`cases\`.`,
    say.evidence`Evidence: ${evidenceText(record)}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

export function failureTitle({ result, recipe, input }: Counterexample): string {
  const { verdict, name } = result;
  const generated = recipe?.title
    ? say.namedCase`the case "${recipe.title[isKorean() ? "ko" : "en"]}"`
    : say.generatedInput`the generated input ${name}`;
  const where = recipe ? generated : say.storedCase`the case ${name}`;
  return say.failureTitle`${verdictTitle(verdict)}  on ${where}, of ${byteSize(input.length)}`;
}

/** It follows the title of the input that failed first. */
export function failureText({
  result,
  input,
  answer,
  minimal,
  recipe,
  first = input,
}: Counterexample): string {
  const shrunk = minimal
    ? say.shrunkTo`Shrunk to ${byteSize(input.length)}.`
    : say.shrunkSomewhat`Shrunk to ${byteSize(input.length)}, and a smaller one may exist.`;
  const gaveUp = !minimal && recipe?.order && !isOverLimit(result);
  const details = [failureDetails(result)];
  if (input.length < first.length) details.unshift(shrunk);
  else if (gaveUp) details.unshift(say.notShrunk`It could not be shrunk, but a smaller one may exist.`);
  // A comparison shows the answer where it differs, but a checker does not.
  if (answer !== undefined && !result.excerpts && !result.debugTitle)
    details.push(block(say.expected`expected`, preview(answer)));
  if (result.stderr) details.push(debugBlock(result));
  return indented(details.join("\n"), "     ");
}

export function savedText(saved: Saved, { replay, drop }: NextSteps): string {
  const { name, path, as, doubt, brokenRule } = saved;
  if (brokenRule !== undefined)
    return say.noLongerLegal`${name} is not a legal input any more (${brokenRule}). To drop it: ${drop}`;
  const where = {
    "kept input": say.keptAs`It is kept as the case ${name}, and runs first from now on. `,
    "new fixture": say.savedAs`Saved as ${path && shown(path)}. `,
    case: "",
  };
  const doubts = {
    unvalidated: say.dropIfIllegal`If the statement does not allow this input, drop it and add the rule: ${drop}`,
    backwards: say.madeBackwards`It was made from the validator's rules alone, so check it against the statement's.`,
  };
  return [say.runAgain`${where[as]}To run it again: ${replay}`, ...(doubt ? [doubts[doubt]] : [])].join("\n");
}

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
