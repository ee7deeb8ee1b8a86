// What the page says above the trace: a failure, a cut, or work that was repeated.
import { CUT, NO_CALLS, repeatRemark, runawayRemark } from "../remarks.ts";
import type { CallRecord, Trace } from "../trace.ts";
import { button, element } from "./dom.ts";
import { WORDS, worded } from "./words.ts";

function failureNotice({ failure, sources }: Trace): HTMLElement | undefined {
  if (!failure) return undefined;
  const { verdict, message, site, runaway } = failure;
  const notice = element("p", { class: "notice failure", tabindex: "0" });
  if (runaway) return worded(notice, runawayRemark(runaway));
  notice.append(`${verdict}: ${site ? `${sources[site.source].name}:${site.line}: ` : ""}${message}`);
  return notice;
}

export function notices(trace: Trace, showRepeats: (call: CallRecord) => void): HTMLElement[] {
  const notice = (...children: HTMLElement[]): HTMLElement => element("p", { class: "notice" }, ...children);
  const repeat = repeatRemark(trace);
  return [
    failureNotice(trace),
    trace.calls.length === 0 && worded(notice(), NO_CALLS),
    trace.cut && !trace.failure?.runaway && worded(notice(), CUT),
    repeat &&
      notice(
        worded(element("span"), repeat.remark),
        worded(
          button({ id: "showRepeats" }, () => showRepeats(repeat.call)),
          WORDS.showRepeats,
        ),
      ),
  ].filter((each) => each instanceof HTMLElement);
}
