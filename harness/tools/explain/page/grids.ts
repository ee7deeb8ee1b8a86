// The picture of a program that has none of its own: the grids that its calls work on, as they are at each step.
import type { GridRecord, Trace } from "../trace.ts";
import { element } from "./dom.ts";
import { WORDS, worded } from "./words.ts";

const BLANK = /^(|0n?|false|null|[. ]|-1|-?Infinity)$/;
/** Neighbours in the list are far apart, and none is the orange of a change. */
const HUES = [215, 140, 285, 350, 180, 75, 250, 320, 105, 195, 55, 160];
const SYMBOLS = new Map(Object.entries({ true: "●", false: "", Infinity: "∞", "-Infinity": "−∞" }));
/** In a grid with more kinds of value, such as a table of sums, colour only tells filled from blank. */
const MOST_KINDS = HUES.length;
/** Past this many rows or columns a cell is too small for its text, which is left to its tooltip. */
const LONGEST_LEGIBLE_SIDE = 40;

/** One grid. A cell's element lasts as long as the grid keeps its shape. */
class GridView {
  readonly figure: HTMLElement;
  private readonly table = element("table");
  private readonly rows: string[][];
  private readonly hues: Map<string, number>;
  private shown: number[] = [];
  private marked: Element[] = [];

  constructor(name: string, rows: string[][], everyRow: Set<number>) {
    this.rows = rows;
    const cells = [...new Set([...everyRow].flatMap((row) => rows[row]))];
    const kinds = cells.filter((cell) => !BLANK.test(cell));
    this.hues = new Map(kinds.map((cell, index) => [cell, HUES[kinds.length > MOST_KINDS ? 0 : index]]));
    const longest = cells.reduce((most, cell) => Math.max(most, (SYMBOLS.get(cell) ?? cell).length), 1);
    this.table.style.setProperty("--letters", String(longest));
    this.table.ariaLabel = name;
    this.figure = element("figure", {}, element("figcaption", {}, name), this.table);
  }

  /** Marks the cells that differ from `before`, and the cursor's. */
  show(grid: number[], before: number[] | undefined, cursor: GridRecord["cursor"]): void {
    const { rows, table } = this;
    for (const cell of this.marked.splice(0)) cell.classList.remove("changed", "cursor");
    while (table.rows.length > grid.length) table.deleteRow(-1);
    table.style.setProperty("--rows", String(grid.length));
    table.style.setProperty("--columns", String(Math.max(1, ...grid.map((row) => rows[row].length))));
    grid.forEach((row, y) => {
      if (row !== this.shown[y]) this.fill(table.rows[y] ?? table.insertRow(), rows[row], grid.length);
      if (!before || before[y] === row) return;
      for (const [x, cell] of rows[row].entries())
        if (cell !== rows[before[y]]?.[x]) this.mark(y, x, "changed");
    });
    if (cursor) this.mark(...cursor, "cursor");
    this.shown = grid;
  }

  private fill(line: HTMLTableRowElement, cells: string[], height: number): void {
    const isLegible = Math.max(height, cells.length) <= LONGEST_LEGIBLE_SIDE;
    while (line.cells.length > cells.length) line.deleteCell(-1);
    cells.forEach((cell, x) => {
      const box = line.cells[x] ?? line.insertCell();
      if (box.title === cell && box.className) return;
      Object.assign(box, {
        title: cell,
        className: this.hues.has(cell) ? "filled" : "blank",
        textContent: isLegible ? (SYMBOLS.get(cell) ?? cell) : "",
      });
      box.style.setProperty("--hue", String(this.hues.get(cell) ?? 0));
    });
  }

  private mark(y: number, x: number, name: string): void {
    const cell = this.table.rows[y]?.cells[x] as Element | undefined;
    cell?.classList.add(name);
    if (cell) this.marked.push(cell);
  }
}

/** How far, down and across, a grid that was too large to keep whole ever differs from its far corner. */
function usedCorner(rows: string[][], grids: number[][]): [height: number, width: number] {
  const unused = rows[grids[0].at(-1)!].at(-1);
  const widths = new Map(
    Array.from(new Set(grids.flat()), (row) => [row, rows[row].findLastIndex((cell) => cell !== unused) + 1]),
  );
  const height = grids.reduce(
    (most, grid) => Math.max(most, grid.findLastIndex((row) => widths.get(row)! > 0) + 1),
    1,
  );
  return [height, [...widths.values()].reduce((a, b) => Math.max(a, b), 1)];
}

function legend(): HTMLElement {
  const marks = (["changed", "cursor"] as const).map((mark) =>
    worded(element("li", { class: mark }), WORDS[mark]),
  );
  return element("ul", { class: "legend" }, ...marks);
}

export class GridsView {
  readonly box = element("div", { class: "board" });
  private readonly heights = new Map<string, number>();
  private readonly trace: Trace;
  private readonly views = new Map<string, GridView>();

  constructor(trace: Trace) {
    this.trace = trace;
    const snapshotsByName = new Map<string, Set<number>>();
    for (const { name, snapshot } of trace.steps.flatMap(({ grids = [] }) => grids))
      snapshotsByName.set(name, (snapshotsByName.get(name) ?? new Set<number>()).add(snapshot));
    for (const [name, snapshots] of snapshotsByName) {
      const states = Array.from(snapshots, (snapshot) => trace.snapshots[snapshot]);
      const grids = states.map(({ grid }) => grid!);
      const [height, width] = states[0].cut ? usedCorner(trace.rows, grids) : [];
      const rows = width === undefined ? trace.rows : trace.rows.map((row) => row.slice(0, width));
      const title = width === undefined ? name : `${name}[0..${height! - 1}][0..${width - 1}]`;
      this.heights.set(name, height ?? Infinity);
      this.views.set(name, new GridView(title, rows, new Set(grids.flat())));
    }
    const figures = Array.from(this.views.values(), ({ figure }) => figure);
    this.box.append(element("div", { class: "grids" }, ...figures), legend());
  }

  get isEmpty(): boolean {
    return this.views.size === 0;
  }

  /** A step that has no grids of its own, such as a print, shows the latest ones. */
  show(position: number): void {
    const { steps, snapshots } = this.trace;
    const latest = (upTo: number): GridRecord[] | undefined =>
      steps.findLast(({ grids }, index) => index <= upTo && grids)?.grids;
    const grids = latest(position) ?? steps.find((step) => step.grids)!.grids!;
    const before = latest(position - 1);
    for (const [name, view] of this.views) {
      const [now, then] = [grids, before].map((list) => list?.find((grid) => grid.name === name));
      view.figure.hidden = !now;
      const cursor = steps[position].grids && now?.cursor;
      if (now)
        view.show(
          snapshots[now.snapshot].grid!.slice(0, this.heights.get(name)),
          then && snapshots[then.snapshot].grid,
          cursor,
        );
    }
  }
}
