// The source, the call stack and the output.
import { withCommas, type Site, type Trace } from "../trace.ts";
import { button, element, reveal } from "./dom.ts";

const FRAMES_SHOWN = 40;
const OUTPUT_SHOWN = { characters: 6000, lines: 300 };

export class SourceView {
  readonly box = element("div", { class: "scroll source", tabindex: "0" });
  readonly name = element("span", { class: "file" });
  private readonly sources: Trace["sources"];
  private shown = -1;
  private marked: HTMLElement[] = [];

  constructor(sources: Trace["sources"]) {
    this.sources = sources;
  }

  show(sites: Site[] = []): void {
    const index = sites.at(-1)?.source ?? 0;
    if (index !== this.shown) {
      const { name, text } = this.sources[(this.shown = index)];
      const lines = element("div", { class: "lines" });
      for (const line of text.trimEnd().split("\n"))
        lines.append(
          element("div", { class: /^\s*(\/\/|\/\*|\*)/.test(line) ? "line comment" : "line" }, line),
        );
      this.name.textContent = name;
      this.box.replaceChildren(lines);
    }
    const lines = this.box.firstElementChild!.children;
    for (const line of this.marked) line.classList.remove("current");
    this.marked = sites.flatMap(
      ({ source, line }) => (source === index && (lines[line - 1] as HTMLElement)) || [],
    );
    for (const line of this.marked) {
      line.classList.add("current");
      reveal(this.box, line.offsetTop, line.offsetHeight);
    }
  }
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
    list.append(
      element(
        "li",
        {},
        button({ tabindex: "-1" }, () => onPick(call), text),
      ),
    );
    if (isFull) break;
  }
  return list;
}

export class OutputView {
  readonly box = element("pre", { class: "scroll output", tabindex: "0" });
  private readonly text: string;
  private readonly ends: number[] = [];

  constructor({ steps }: Trace) {
    let length = 0;
    for (const { printed = "" } of steps) this.ends.push((length += printed.length));
    this.text = steps.map(({ printed }) => printed).join("");
  }

  show(step: number): void {
    const end = this.ends[step];
    const lines = this.text.slice(Math.max(0, end - OUTPUT_SHOWN.characters), end).split("\n");
    const start = end - lines.slice(-OUTPUT_SHOWN.lines).join("\n").length;
    const fresh = Math.max(start, this.ends[step - 1] ?? 0);
    this.box.replaceChildren(
      (start > 0 ? "…" : "") + this.text.slice(start, fresh),
      element("mark", {}, this.text.slice(fresh, end)),
    );
    this.box.scrollTop = this.box.scrollHeight;
  }
}
