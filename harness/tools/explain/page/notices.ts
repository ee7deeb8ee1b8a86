// What the page says above the trace: a failure, a cut, or work that was repeated.
import { failureRemark, repeatRemark } from "../remarks.ts";
import type { CallRecord, Trace } from "../trace.ts";
import { button, element } from "./dom.ts";
import { words } from "./tab.ts";

export function notices(trace: Trace, showRepeats: (call: CallRecord) => void): HTMLElement[] {
  const { failure, sources, calls, grids, cut } = trace;
  const notice = (...children: (Node | string)[]): HTMLElement =>
    element("p", { class: "notice" }, ...children);
  const place = failure?.site ? `${sources[failure.site.source].name}:${failure.site.line}: ` : "";
  const repeat = repeatRemark(words, trace);
  return [
    failure &&
      element(
        "p",
        { class: "notice failure", tabindex: "0" },
        `${failure.verdict}: ${place}${failureRemark(words, trace)}`,
      ),
    calls.length === 0 && notice(words.noCalls),
    cut && !failure?.runaway && notice(words.cut),
    ...grids.map(({ name, isLarge }) => isLarge && notice(words.largeGrid(name))),
    repeat &&
      notice(
        repeat.text,
        button({ id: "showRepeats" }, () => showRepeats(repeat.call), words.showRepeats),
      ),
  ].filter((each) => each instanceof HTMLElement);
}
