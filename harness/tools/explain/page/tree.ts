// The call tree. Only the rows in view exist, so its size does not matter. Every level is indented, however deep,
// and the view pans sideways to follow.
import { badgeOf } from "../remarks.ts";
import { outcome, withCommas, type Trace } from "../trace.ts";
import { element, reveal } from "./dom.ts";
import type { Player } from "./player.ts";
import { words } from "./tab.ts";

const ROW_HEIGHT = 24;
const INDENT = 14;
const ROOM_FOR_A_LABEL = 240;

export class TreeView {
  readonly box = element("div", {
    class: "scroll tree",
    role: "tree",
    tabindex: "0",
    "aria-label": words.tree,
  });
  private readonly rows = element("div", { class: "rows", role: "none" });
  private readonly trace: Trace;
  private readonly player: Player;
  /** A row's element lasts while it is in view, or a click that began on it would be lost. */
  private drawn = new Map<number, HTMLElement>();
  private shownTop = 0;
  private followed = -1;

  constructor(trace: Trace, player: Player) {
    this.trace = trace;
    this.player = player;
    const deepest = trace.calls.reduce((most, { depth }) => Math.max(most, depth), 0);
    this.rows.style.width = `${deepest * INDENT + ROOM_FOR_A_LABEL}px`;
    this.box.append(this.rows);
    this.box.addEventListener("scroll", () => this.onScroll());
    new ResizeObserver(() => this.draw()).observe(this.box);
  }

  show(): void {
    const { call, position, outline } = this.player;
    this.rows.style.height = `${outline.visible.length * ROW_HEIGHT}px`;
    // Folding a row far from the selected one leaves the view where it is.
    if (position !== this.followed && (call !== undefined || position === 0)) {
      reveal(this.box, outline.visible.indexOf(call ?? 0) * ROW_HEIGHT, ROW_HEIGHT);
      this.draw();
      this.panTo(call ?? 0);
    }
    this.followed = position;
    this.shownTop = this.box.scrollTop;
    this.draw();
  }

  private onScroll(): void {
    const { scrollTop, clientHeight } = this.box;
    const middle = this.player.outline.visible[Math.floor((scrollTop + clientHeight / 2) / ROW_HEIGHT)];
    this.draw();
    if (scrollTop !== this.shownTop) this.panTo(middle);
    this.shownTop = scrollTop;
  }

  /** Scrolls sideways to show the call's name, then as much of its result as fits, then its nearest ancestors. */
  private panTo(call: number): void {
    const left = (this.trace.calls[call]?.depth ?? 0) * INDENT;
    const right = (this.drawn.get(call)?.lastElementChild as HTMLElement | undefined)?.offsetLeft ?? 0;
    const { scrollLeft, clientWidth } = this.box;
    this.box.scrollLeft = Math.min(
      left,
      Math.max(Math.min(scrollLeft, left - 6 * INDENT), right - clientWidth),
    );
  }

  private draw(): void {
    const from = Math.floor(this.box.scrollTop / ROW_HEIGHT);
    const inView = this.player.outline.visible.slice(
      from,
      from + Math.ceil(this.box.clientHeight / ROW_HEIGHT) + 1,
    );
    const rows = new Map(inView.map((call) => [call, this.drawn.get(call) ?? this.newRow(call)]));
    for (const [call, row] of this.drawn) if (!rows.has(call)) row.remove();
    this.drawn = rows;
    inView.forEach((call, offset) => {
      const row = rows.get(call)!;
      if (this.rows.children[offset] !== row) this.rows.insertBefore(row, this.rows.children[offset] ?? null);
      row.style.top = `${(from + offset) * ROW_HEIGHT}px`;
      this.update(row, call);
    });
    const selected = rows.get(this.player.call ?? -1);
    if (selected) this.box.setAttribute("aria-activedescendant", selected.id);
    else this.box.removeAttribute("aria-activedescendant");
  }

  private newRow(index: number): HTMLElement {
    const { player } = this;
    const call = this.trace.calls[index];
    const badge = call.reused ? "reused" : call.repeat?.nth === 1 ? "once" : "again";
    const twisty = element("span", { class: "twisty", "aria-hidden": "true" });
    const row = element(
      "div",
      { id: `call-${index}`, role: "treeitem", "aria-level": String(call.depth + 1) },
      element("span", { class: "depth", "aria-hidden": "true" }, String(call.depth + 1)),
      element("span", { class: "guides", style: `width:${call.depth * INDENT}px` }),
      twisty,
      element("span", { class: call.helper ? "label helper" : "label" }, call.label),
      element(
        "span",
        { class: call.ending === "threw" ? "result threw" : "result" },
        outcome(this.trace, call),
      ),
      element("span", { class: `badge ${badge}` }, badgeOf(words, call) ?? ""),
      element("span", { class: "folded" }),
    );
    row.addEventListener("click", ({ target }) => {
      if (target === twisty && row.ariaExpanded) player.refold((outline) => outline.toggle(index));
      else player.select(index);
    });
    return row;
  }

  private update(row: HTMLElement, call: number): void {
    const { position, outline } = this.player;
    const { first, last, size } = outline.branches[call];
    const isSelected = call === this.player.call;
    const state = isSelected ? "current" : position < first ? "ahead" : position < last ? "open" : "done";
    row.className = `row ${state}`;
    row.ariaSelected = String(isSelected);
    row.ariaExpanded = size > 0 ? String(!outline.isFolded(call)) : null;
    const [folded, text] = [row.lastElementChild!, outline.isFolded(call) ? `+${withCommas(size)}` : ""];
    if (folded.textContent !== text) folded.textContent = text;
  }
}
