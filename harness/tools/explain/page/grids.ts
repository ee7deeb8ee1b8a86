// The picture of a program that has none of its own: the grids that its calls work on, as they are at each step.
import type { GridRecord, Trace } from "../trace.ts";
import { element, type View } from "./dom.ts";
import { words } from "./tab.ts";

/** Neighbours in the list are far apart, and none is the orange of a change. */
const HUES = [215, 140, 285, 350, 180, 75, 250, 320, 105, 195, 55, 160];
const SYMBOLS = new Map(Object.entries({ true: "●", false: "", Infinity: "∞", "-Infinity": "−∞" }));
/** Past this many rows or columns a cell is too small for its text, which is left to its tooltip. */
const LONGEST_LEGIBLE_SIDE = 40;

/** The least and the greatest row, or column. */
function span(changes: GridRecord["changes"], axis: 1 | 2): number[] {
  const places = [...new Set(changes.map((change) => change[axis]))];
  return [Math.min(...places), Math.max(...places)];
}

function gridView({ name, changes }: GridRecord, { steps, calls }: Trace): View {
  const later = changes.filter(([step]) => step > 0);
  const isCropped = later.length > 0 && changes.some(([, y, x]) => Math.max(y, x) >= LONGEST_LEGIBLE_SIDE);
  const [[top, bottom], [left, right]] = ([1, 2] as const).map((axis) =>
    span(isCropped ? later : changes, axis),
  );
  const [height, width] = [bottom - top + 1, right - left + 1];
  const counts = new Map<string, number>();
  for (const [step, , , text] of changes) counts.set(text, (counts.get(text) ?? 0) + Number(step === 0));
  // The value that fills most of the grid at first is left blank.
  const kinds = [...counts.keys()].toSorted((a, b) => counts.get(b)! - counts.get(a)!);
  const letters = kinds.reduce((most, text) => Math.max(most, (SYMBOLS.get(text) ?? text).length), 1);
  const table = element("table", {
    style: `--rows:${height};--columns:${width};--letters:${letters}`,
    "aria-label": name,
  });
  const boxes = Array.from({ length: height }, () => table.insertRow()).map((row) =>
    Array.from({ length: width }, () => row.insertCell()),
  );
  const title = isCropped ? `${name}[${top}..${bottom}][${left}..${right}]` : name;

  function show(position: number): void {
    const latest: GridRecord["changes"][] = [];
    for (const change of changes) if (change[0] <= position) (latest[change[1]] ??= [])[change[2]] = change;
    const [cursorY, cursorX] = calls[steps[position].call ?? -1]?.cursor ?? [];
    for (const [y, row] of boxes.entries())
      for (const [x, box] of row.entries()) {
        const [step, , , text] = latest[y + top]?.[x + left] ?? [undefined, 0, 0, ""];
        const isCursor = y + top === cursorY && x + left === cursorX;
        const className = `${text === kinds[0] || text === "" ? "blank" : "filled"}${step === position && position > 0 ? " changed" : ""}${isCursor ? " cursor" : ""}`;
        if (box.title === text && box.className === className) continue;
        const textContent = Math.max(height, width) > LONGEST_LEGIBLE_SIDE ? "" : (SYMBOLS.get(text) ?? text);
        Object.assign(box, { title: text, className, textContent });
        box.style.setProperty("--hue", String(HUES.at((kinds.indexOf(text) - 1) % HUES.length)));
      }
  }
  return { box: element("figure", {}, element("figcaption", {}, title), table), show };
}

export function gridsView(trace: Trace): View | undefined {
  const views = trace.grids.filter(({ changes }) => changes.length > 0).map((grid) => gridView(grid, trace));
  if (views.length === 0) return undefined;
  const marks = (["changed", "cursor"] as const).map((mark) => element("li", { class: mark }, words[mark]));
  const figures = element("div", { class: "grids" }, ...views.map(({ box }) => box));
  return {
    box: element("div", { class: "board" }, figures, element("ul", { class: "legend" }, ...marks)),
    show: (position) => views.forEach((view) => view.show(position)),
  };
}
