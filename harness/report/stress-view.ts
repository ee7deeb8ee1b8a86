import { firstLines, lastLines } from "../core/text.ts";
import { byteSize, counted } from "../core/units.ts";
import type { SearchResult } from "../stress/search.ts";
import { hintLines } from "./account.ts";
import { headline } from "./failure.ts";
import { block, indented, localName, verdictLabel, visible, type Screen } from "./style.ts";

const LINES_SHOWN = 15;

function inputsTried({ runs, extremes }: SearchResult): string {
  if (runs === 0) return counted(extremes, "input");
  return counted(runs, "small input") + (extremes > 0 ? ` and ${counted(extremes, "extreme one")}` : "");
}

/** A search that checked no answer is never shown as AC. */
export function searchSummary(result: SearchResult): string {
  const { runs, runsMs, simulated, checked, stoppedEarly, triedLargest } = result;
  const rate = `${Math.round((1000 * runs) / Math.max(1, runsMs))} a second${simulated ? "" : ", each in a process"}`;
  const tried = inputsTried(result) + (runs > 0 ? ` (small ones: ${rate})` : "");
  const lines = checked
    ? [`${verdictLabel("AC")}  no failure in ${tried}`]
    : [`It stayed within the limits, and did not crash, on ${tried}.`, "The answers were not checked."];
  if (stoppedEarly) lines.push("Stopped early, so not all the extreme inputs were tried.");
  else if (!triedLargest)
    lines.push(
      "No generator here says which inputs are the largest. To try the limits, use the verb `cases`.",
    );
  return lines.join("\n");
}

export function counterexampleText(
  screen: Screen,
  search: SearchResult,
  failure: NonNullable<SearchResult["failure"]>,
): string {
  const { result, input, answer, minimal, shrunkFrom = 0 } = failure;
  const cut = (text: string): string => firstLines(text, LINES_SHOWN);
  const shownText = (text: string): string =>
    result.verdict === "PE" ? cut(text).split("\n").map(visible).join("\n") : cut(text);
  const size =
    shrunkFrom > input.length
      ? `shrunk from ${byteSize(shrunkFrom)} to ${byteSize(input.length)}`
      : byteSize(input.length);
  const output =
    result.output || answer !== undefined ? [block("output", shownText(result.output ?? ""))] : [];
  const details = [
    headline(result),
    block("input", cut(result.shownInput ?? input)),
    ...(answer === undefined ? [] : [block("expected", shownText(answer))]),
    ...(result.transcript === undefined
      ? output
      : [block("dialogue", lastLines(result.transcript, LINES_SHOWN))]),
    ...(result.stderr === undefined
      ? []
      : [block(result.debugTitle ?? "standard error", cut(result.stderr))]),
    ...hintLines(result),
  ];
  const title = `${verdictLabel(result.verdict)}${localName(screen, result.verdict)}  after ${inputsTried(search)}; ${size}${minimal ? "" : ", and a smaller one may exist"}`;
  return `${title}\n${indented(details.join("\n"))}`;
}
