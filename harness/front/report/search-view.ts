// What `bundle` and `stress` both say of a search.
import { firstLines } from "../../base/core/text.ts";
import { byteSize, counted } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import type { Saved } from "../../verdict/stress/aftermath.ts";
import { generatedOf, totalOf, type SearchRecord } from "../../verdict/stress/record.ts";
import type { Counterexample, Shrunk } from "../../verdict/stress/result.ts";
import { isOverLimit } from "../../verdict/stress/smallest-failure.ts";
import { labelledAccount } from "./account.ts";
import { evidenceText } from "./evidence.ts";
import { failureDetails, preview } from "./failure.ts";
import { block, indented, labelled, localName, verdictLabel, type Screen } from "./style.ts";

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
  const rate = `${Math.round((1000 * draws.count) / Math.max(1, draws.ms))} a second${draws.simulated ? "" : ", each in a process"}`;
  const repeats = tried.small.inputs < draws.count ? `${tried.small.inputs} of them new, ` : "";
  const others = counted(totalOf(record).inputs - tried.small.inputs, "other");
  const inputs = `${counted(draws.count, "small input")} (${repeats}${rate}) and ${others}`;
  return [
    generatedOf(record).answered > 0
      ? `${verdictLabel("AC")}  no failure in ${inputs}`
      : `It stayed within the limits, and did not crash, on ${inputs}.\nThe answers were not checked.`,
    ...(stoppedEarly ? ["Stopped early, so not all the extreme inputs were tried."] : []),
    ...(stoppedEarly || limits
      ? []
      : ["No generator here makes the largest inputs. To try the limits, use the verb `cases`."]),
    `Evidence: ${evidenceText(record)}.`,
  ].join("\n");
}

export function failureTitle(screen: Screen, { result, recipe, input }: Counterexample): string {
  const { verdict, name } = result;
  const generated = recipe?.title ? `the case "${recipe.title.en}"` : `the generated input ${name}`;
  const where = recipe ? generated : `the case ${name}`;
  return `${verdictLabel(verdict)}${localName(screen, verdict)}  on ${where}, of ${byteSize(input.length)}`;
}

/** It follows the title of the input that failed first. */
export function failureText({ result, input, answer, minimal, recipe, first = input }: Shrunk): string {
  const shrunk = `Shrunk to ${byteSize(input.length)}${minimal ? "" : ", and a smaller one may exist"}.`;
  const gaveUp = !minimal && recipe?.order && !isOverLimit(result);
  const details = [
    ...(input.length < first.length
      ? [shrunk]
      : gaveUp
        ? ["It could not be shrunk, but a smaller one may exist."]
        : []),
    failureDetails(result),
    // A comparison shows the answer where it differs, but a checker does not.
    ...(answer === undefined || result.excerpts || result.debugTitle
      ? []
      : [block("expected", preview(answer))]),
    ...(result.stderr ? [block(result.debugTitle ?? "standard error", firstLines(result.stderr, 8))] : []),
  ];
  return indented(details.join("\n"), "     ");
}

export function savedText(saved: Saved, { replay, drop }: NextSteps): string {
  const { name, path, as, doubt, brokenRule } = saved;
  if (brokenRule !== undefined)
    return `${name} is not a legal input any more (${brokenRule}). To drop it: ${drop}`;
  const where = {
    "kept input": `It is kept as the case ${name}, and runs first from now on. `,
    "new fixture": `Saved as ${path && shown(path)}. `,
    case: "",
  };
  const doubts = {
    unvalidated: `If the statement does not allow this input, drop it and add the rule: ${drop}`,
    backwards: "It was made from the validator's rules alone, so check it against the statement's.",
  };
  return [`${where[as]}To run it again: ${replay}`, ...(doubt ? [doubts[doubt]] : [])].join("\n");
}
