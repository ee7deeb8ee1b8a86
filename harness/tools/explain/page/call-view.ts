// The selected call's arguments and result, in full.
import type { CallRecord, Trace } from "../trace.ts";
import { element } from "./dom.ts";
import { words } from "./tab.ts";

function noteOn({ cut }: Trace, { ending, reused, repeat, label }: CallRecord): string {
  if (ending !== "returned") return words[ending ?? "unfinished"];
  return reused ? words.reused : repeat ? words.computed(label, repeat.times, cut) : "";
}

export function callDetails(trace: Trace, call: CallRecord | undefined): HTMLElement[] {
  if (!call) return [element("p", {}, words.noCall)];
  const { args, parameters, result, ending } = call;
  const entry = (name: string, value: number | undefined, kind: string): HTMLElement[] => {
    const { text = words.nothing, cut = false } = trace.snapshots[value ?? -1] ?? {};
    return [
      element("dt", {}, name),
      element("dd", { class: kind }, cut ? `${text} ${words.tooLarge}` : text),
    ];
  };
  const entries = args.map((arg, index) => entry(parameters[index] ?? "", arg, "argument"));
  if (ending === "returned") entries.push(entry(words.returns, result, "returned"));
  // Long values go last, so that they do not push the short ones out of view.
  const isLong = ([, value]: HTMLElement[]): number => Number(value.textContent.length > 80);
  const list = element("dl", {}, ...entries.toSorted((a, b) => isLong(a) - isLong(b)).flat());
  return [list, element("p", {}, noteOn(trace, call))];
}
