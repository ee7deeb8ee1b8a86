import { firstLines } from "../core/text.ts";
import { byteSize, counted } from "../core/units.ts";
import type { SearchResult } from "../stress/search.ts";
import { hintLines } from "./account.ts";
import { headline } from "./failure.ts";
import { block, indented, localName, verdictLabel, visible, type Screen } from "./style.ts";

const LINES_SHOWN = 15;

function inputsTried({ runs, extremes }: SearchResult): string {
  return counted(runs, "small input") + (extremes > 0 ? ` and ${counted(extremes, "extreme one")}` : "");
}

export function searchSummary(result: SearchResult): string {
  const rate = `${Math.round((1000 * result.runs) / Math.max(1, result.runsMs))} a second${result.simulated ? "" : ", each in a process"}`;
  return `${verdictLabel("AC")}  no failure in ${inputsTried(result)} (small ones: ${rate})${result.stoppedEarly ? "\nStopped early, so not all the extreme inputs were tried." : ""}`;
}

export function counterexampleText(
  screen: Screen,
  search: SearchResult,
  failure: NonNullable<SearchResult["failure"]>,
): string {
  const { result, input, answer, minimal, firstBytes } = failure;
  const cut = (text: string): string => firstLines(text, LINES_SHOWN);
  const shownText = (text: string): string =>
    result.verdict === "PE" ? cut(text).split("\n").map(visible).join("\n") : cut(text);
  const size =
    firstBytes > input.length
      ? `shrunk from ${byteSize(firstBytes)} to ${byteSize(input.length)}`
      : byteSize(input.length);
  const details = [
    headline(result),
    block("input", cut(input)),
    ...(answer === undefined ? [] : [block("expected", shownText(answer))]),
    block("output", shownText(result.output ?? "")),
    ...hintLines(result),
  ];
  const title = `${verdictLabel(result.verdict)}${localName(screen, result.verdict)}  after ${inputsTried(search)}; ${size}${minimal ? "" : ", and a smaller one may exist"}`;
  return `${title}\n${indented(details.join("\n"))}`;
}
