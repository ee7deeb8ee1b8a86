// The selected call, the source, the call stack, the output, and the notices above them.
import { failureRemark, repeatRemark } from "../remarks.ts";
import { withCommas, type Site, type Trace, type CallRecord } from "../trace.ts";
import { button, element, reveal } from "./dom.ts";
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

const FRAMES_SHOWN = 40;
const OUTPUT_SHOWN = { characters: 6000, lines: 300 };

export function sourceView({ sources }: Trace): { name: Element; box: Element; show(sites?: Site[]): void } {
  const box = element("div", { class: "scroll source", tabindex: "0" });
  const name = element("span", { class: "file" });
  const files = sources.map(({ text }) => {
    const lines = element("div", { class: "lines" });
    for (const line of text.trimEnd().split("\n"))
      lines.append(
        element("div", { class: /^\s*(\/\/|\/\*|\*)/.test(line) ? "line comment" : "line" }, line),
      );
    return lines;
  });

  function show(sites: Site[] = []): void {
    const index = sites.at(-1)?.source ?? 0;
    name.textContent = sources[index].name;
    box.querySelectorAll(".current").forEach((line) => line.classList.remove("current"));
    if (box.firstChild !== files[index]) box.replaceChildren(files[index]);
    for (const site of sites) {
      const line = site.source === index && (files[index].children[site.line - 1] as HTMLElement | undefined);
      if (!line) continue;
      line.classList.add("current");
      reveal(box, line.offsetTop, line.offsetHeight);
    }
  }
  return { name, box, show };
}

/** Innermost first. */
export function stackList(
  { calls }: Trace,
  current: number | undefined,
  onPick: (call: number) => void,
): HTMLElement {
  const list = element("ol");
  for (let index = current; index !== undefined; index = calls[index].parent) {
    const call = index;
    const isFull = list.childElementCount === FRAMES_SHOWN;
    const text = isFull ? `… +${withCommas(calls[call].depth + 1)}` : calls[call].label;
    const frame = button({ tabindex: "-1" }, () => onPick(call), text);
    list.append(element("li", {}, frame));
    if (isFull) break;
  }
  return list;
}

export function outputView({ steps }: Trace): { box: Element; show(step: number): void } {
  const box = element("pre", { class: "scroll output", tabindex: "0" });
  const text = steps.map(({ printed }) => printed).join("");
  let length = 0;
  const ends = steps.map(({ printed = "" }) => (length += printed.length));

  function show(step: number): void {
    const end = ends[step];
    const lines = text.slice(Math.max(0, end - OUTPUT_SHOWN.characters), end).split("\n");
    const start = end - lines.slice(-OUTPUT_SHOWN.lines).join("\n").length;
    const fresh = Math.max(start, ends[step - 1] ?? 0);
    const earlier = (start > 0 ? "…" : "") + text.slice(start, fresh);
    box.replaceChildren(earlier, element("mark", {}, text.slice(fresh, end)));
    box.scrollTop = box.scrollHeight;
  }
  return { box, show };
}

/** A failure, a cut, or work that was repeated. */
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
