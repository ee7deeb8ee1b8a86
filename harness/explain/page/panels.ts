// The source, the call stack and the output.
import { signature, type Site, type Trace } from "../trace.ts";
import { element, reveal } from "./dom.ts";

const FRAMES_SHOWN = 40;
const OUTPUT_SHOWN = 6000;

export class SourceView {
  readonly box = element("div", { class: "scroll source", tabindex: "0" });
  readonly name = element("span", { class: "file" });
  private readonly sources: Trace["sources"];
  private shown = -1;
  private marked: Element | undefined;

  constructor(sources: Trace["sources"]) {
    this.sources = sources;
  }

  show(site: Site | undefined): void {
    const index = site?.source ?? 0;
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
    this.marked?.classList.remove("current");
    this.marked = site && this.box.firstElementChild!.children[site.line - 1];
    this.marked?.classList.add("current");
    if (this.marked instanceof HTMLElement) reveal(this.box, this.marked.offsetTop, this.marked.offsetHeight);
  }
}

export function stackItems(
  { calls }: Trace,
  current: number | undefined,
  onPick: (call: number) => void,
): HTMLElement[] {
  const items: HTMLElement[] = [];
  for (let index = current; index !== undefined; index = calls[index].parent) {
    if (items.length === FRAMES_SHOWN)
      return [...items, element("li", { class: "more" }, `… ${calls[index].depth + 1}`)];
    const call = index;
    const button = element("button", { type: "button", tabindex: "-1" }, signature(calls[call], true));
    button.addEventListener("click", () => onPick(call));
    items.push(element("li", {}, button));
  }
  return items;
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
    const start = Math.max(0, end - OUTPUT_SHOWN);
    const fresh = Math.max(start, this.ends[step - 1] ?? 0);
    this.box.replaceChildren(
      (start > 0 ? "…" : "") + this.text.slice(start, fresh),
      element("mark", {}, this.text.slice(fresh, end)),
    );
    this.box.scrollTop = this.box.scrollHeight;
  }
}
