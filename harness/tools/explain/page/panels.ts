// The selected call, the source, the call stack and the output.
import { withCommas, type Trace, type CallRecord } from "../trace.ts";
import { element, reveal, type View } from "./dom.ts";
import { words } from "./tab.ts";

const FRAMES_SHOWN = 40;
const OUTPUT_SHOWN = 3000;

export function callView(trace: Trace): View {
  const box = element("div", { class: "scroll details", tabindex: "0" });
  function entry(name: string, value = -1, kind = "argument"): HTMLElement[] {
    const { text, cut } = trace.snapshots[value] ?? { text: words.nothing, cut: false };
    return [
      element("dt", {}, name),
      element("dd", { class: kind }, cut ? `${text} ${words.tooLarge}` : text),
    ];
  }
  function show(position: number): void {
    const call = trace.calls[trace.steps[position].call ?? -1] as CallRecord | undefined;
    if (!call) return box.replaceChildren(element("p", {}, words.noCall));
    const entries = call.args.map((arg, index) => entry(call.parameters[index] ?? "", arg));
    if (call.ending === "returned") entries.push(entry(words.returns, call.result, "returned"));
    // Long values go last, so that they do not push the short ones out of view.
    const isLong = ([, value]: HTMLElement[]): number => Number(value.textContent.length > 80);
    box.replaceChildren(element("dl", {}, ...entries.toSorted((a, b) => isLong(a) - isLong(b)).flat()));
  }
  return { box, show };
}

export function sourceView({ sources, steps }: Trace): View & { name: Element } {
  const box = element("div", { class: "scroll source", tabindex: "0" });
  const name = element("span", { class: "file" });
  const lineOf = (line: string): HTMLElement => element("div", { class: "line" }, line);
  const files = sources.map(({ text }) =>
    element("div", { class: "lines" }, ...text.trimEnd().split("\n").map(lineOf)),
  );
  function show(position: number): void {
    const { source = 0, line = 0 } = steps[position].site ?? {};
    name.textContent = sources[source].name;
    box.querySelector(".current")?.classList.remove("current");
    if (box.firstChild !== files[source]) box.replaceChildren(files[source]);
    const current = files[source].children[line - 1] as HTMLElement | undefined;
    current?.classList.add("current");
    if (current) reveal(box, current.offsetTop, current.offsetHeight);
  }
  return { name, box, show };
}

/** Innermost first. */
export function stackView({ calls, steps }: Trace): View {
  const box = element("pre", { class: "scroll stack", tabindex: "0" });
  function linesFrom(call: number | undefined, room: number): string[] {
    if (call === undefined) return [];
    const { label, depth, parent } = calls[call];
    return room > 0 ? [label, ...linesFrom(parent, room - 1)] : [`… +${withCommas(depth + 1)}`];
  }
  return { box, show: (at) => box.replaceChildren(linesFrom(steps[at].call, FRAMES_SHOWN).join("\n")) };
}

export function outputView({ steps }: Trace): View {
  const box = element("pre", { class: "scroll output", tabindex: "0" });
  const text = steps.map(({ printed }) => printed).join("");
  let length = 0;
  const ends = steps.map(({ printed = "" }) => (length += printed.length));
  function show(position: number): void {
    const start = Math.max(0, ends[position] - OUTPUT_SHOWN);
    const fresh = Math.max(start, ends[position - 1] ?? 0);
    const earlier = (start > 0 ? "…" : "") + text.slice(start, fresh);
    box.replaceChildren(earlier, element("mark", {}, text.slice(fresh, ends[position])));
    box.scrollTop = box.scrollHeight;
  }
  return { box, show };
}
