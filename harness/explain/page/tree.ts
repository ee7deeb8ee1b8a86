// The call tree. Only the rows in view exist, so its size does not matter.
import { outcome, signature, type CallRecord } from "../trace.ts";
import { element, reveal } from "./dom.ts";

const ROW_HEIGHT = 26;
const INDENT = 16;
const DEEPEST_INDENT = 14;

export interface Span {
  first: number;
  /** Infinity for a call that never ended. */
  last: number;
}

export class TreeView {
  readonly box = element("div", { class: "scroll tree", role: "tree" });
  private readonly rows = element("div", { class: "rows" });
  private readonly calls: CallRecord[];
  private readonly spans: Span[];
  private step = 0;
  private current: number | undefined;

  constructor(calls: CallRecord[], spans: Span[], onJump: (step: number) => void) {
    this.calls = calls;
    this.spans = spans;
    this.rows.style.height = `${calls.length * ROW_HEIGHT}px`;
    this.box.append(this.rows);
    this.box.addEventListener("scroll", () => this.draw());
    this.rows.addEventListener("click", ({ clientY }) => {
      const span = spans[Math.floor((clientY - this.rows.getBoundingClientRect().top) / ROW_HEIGHT)];
      if (span) onJump(span.first);
    });
    new ResizeObserver(() => this.draw()).observe(this.box);
  }

  show(step: number, current: number | undefined): void {
    this.step = step;
    this.current = current;
    if (current !== undefined || step === 0) reveal(this.box, (current ?? 0) * ROW_HEIGHT, ROW_HEIGHT);
    this.draw();
  }

  private draw(): void {
    const from = Math.floor(this.box.scrollTop / ROW_HEIGHT);
    const inView = this.calls.slice(from, from + Math.ceil(this.box.clientHeight / ROW_HEIGHT) + 1);
    // Deep in a tree, the indentation that every row in view shares is left out.
    const depths = inView.map(({ depth }) => depth);
    const hidden = Math.max(...depths) > DEEPEST_INDENT ? Math.min(...depths) : 0;
    this.rows.replaceChildren(...inView.map((call, offset) => this.row(call, from + offset, hidden)));
  }

  private row(call: CallRecord, index: number, hiddenDepth: number): HTMLElement {
    const { first, last } = this.spans[index];
    const state =
      index === this.current ? "current" : this.step < first ? "ahead" : this.step < last ? "open" : "done";
    const row = element(
      "div",
      {
        class: `row ${state}${call.helper ? " helper" : ""}`,
        role: "treeitem",
        "aria-level": String(call.depth + 1),
        "aria-selected": String(state === "current"),
        title: signature(call, true),
      },
      element("span", {
        class: "guides",
        style: `width:${Math.min(DEEPEST_INDENT, call.depth - hiddenDepth) * INDENT}px`,
      }),
      element(
        "span",
        { class: "label" },
        signature(call),
        element("span", { class: "result" }, this.step >= last ? outcome(call) : ""),
      ),
    );
    row.style.top = `${index * ROW_HEIGHT}px`;
    return row;
  }
}
