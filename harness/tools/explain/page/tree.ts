// The call tree. Only the rows in view exist, so its size does not matter. Every level is indented, however deep,
// and the view pans sideways to follow.
import { badgeOf } from "../remarks.ts";
import { outcome, type Trace } from "../trace.ts";
import { element, reveal, type View } from "./dom.ts";
import { words } from "./tab.ts";

const ROW_HEIGHT = 24;
const INDENT = 14;
const ROOM_FOR_A_LABEL = 240;

function rowOf(trace: Trace, index: number, position: number): HTMLElement {
  const call = trace.calls[index];
  const { depth, firstStep, lastStep = Infinity } = call;
  const isSelected = index === trace.steps[position].call;
  const state = position < firstStep ? "ahead" : position < lastStep ? "open" : "done";
  const badge = call.reused ? "reused" : call.repeat?.nth === 1 ? "once" : "again";
  const row = element(
    "div",
    { id: `call-${index}`, class: `row ${isSelected ? "current" : state}`, role: "treeitem" },
    element("span", { class: "depth", "aria-hidden": "true" }, String(depth + 1)),
    element("span", { class: "guides", style: `width:${depth * INDENT}px` }),
    element("span", { class: call.helper ? "label helper" : "label" }, call.label),
    element("span", { class: call.ending === "threw" ? "result threw" : "result" }, outcome(trace, call)),
    element("span", { class: `badge ${badge}` }, badgeOf(words, call) ?? ""),
  );
  row.style.top = `${index * ROW_HEIGHT}px`;
  return Object.assign(row, { ariaLevel: String(depth + 1), ariaSelected: String(isSelected) });
}

export function treeView(trace: Trace, select: (call: number) => void): View {
  const { calls, steps } = trace;
  const width = calls.reduce((most, { depth }) => Math.max(most, depth), 0) * INDENT + ROOM_FOR_A_LABEL;
  const rows = element("div", {
    class: "rows",
    role: "none",
    style: `width:${width}px;height:${calls.length * ROW_HEIGHT}px`,
  });
  const box = element(
    "div",
    { class: "scroll tree", role: "tree", tabindex: "0", "aria-label": words.tree },
    rows,
  );
  let shown = { position: 0, top: 0 };

  /** Pans to show that call's name, then as much of its result as fits, then its nearest ancestors. */
  function draw(position: number, pannedTo?: number): void {
    const [from, to] = [box.scrollTop, box.scrollTop + box.clientHeight].map((y) =>
      Math.floor(y / ROW_HEIGHT),
    );
    rows.replaceChildren(...calls.slice(from, to + 1).map((_, at) => rowOf(trace, from + at, position)));
    box.setAttribute("aria-activedescendant", rows.querySelector(".current")?.id ?? "");
    shown = { position, top: box.scrollTop };
    const end = rows.querySelector<HTMLElement>(`#call-${pannedTo} .badge`);
    if (!end) return;
    const left = calls[pannedTo!].depth * INDENT;
    const least = Math.min(box.scrollLeft, left - 6 * INDENT);
    box.scrollLeft = Math.min(left, Math.max(least, end.offsetLeft + end.offsetWidth - box.clientWidth));
  }

  function show(position: number): void {
    const { call = position === 0 ? 0 : undefined } = steps[position];
    if (call !== undefined) reveal(box, call * ROW_HEIGHT, ROW_HEIGHT);
    draw(position, call);
  }

  box.addEventListener("scroll", () => {
    const middle = Math.floor((box.scrollTop + box.clientHeight / 2) / ROW_HEIGHT);
    if (box.scrollTop !== shown.top) draw(shown.position, middle);
  });
  // During play the rows move on before a click is over.
  rows.addEventListener("mousedown", ({ clientY }) =>
    select(Math.floor((clientY - rows.getBoundingClientRect().top) / ROW_HEIGHT)),
  );
  new ResizeObserver(() => draw(shown.position)).observe(box);
  return { box, show };
}
