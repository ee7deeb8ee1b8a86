// The picture of a program that has none of its own: the grids that its calls work on, as they are at each step.
import type { GridRecord, Trace } from "../trace.ts";
import { element } from "./dom.ts";

const BLANK = /^(|0n?|false|null|[. ]|-1|-?Infinity)$/;
const TONES = ["first", "done", "second"];
const SYMBOLS = new Map(Object.entries({ true: "●", false: "", Infinity: "∞", "-Infinity": "−∞" }));
/** In a grid with more kinds of value, such as a table of sums, colour only tells filled from blank. */
const MOST_KINDS = TONES.length;
/** Past this many rows or columns a cell is too small for its text, which is left to its tooltip. */
const LONGEST_LEGIBLE_SIDE = 40;

/** One grid. A cell's element lasts as long as the grid keeps its shape. */
class GridView {
  readonly figure: HTMLElement;
  private readonly table = element("table");
  private readonly rows: string[][];
  private readonly tones: Map<string, string>;
  private shown: number[] = [];
  private marked: Element[] = [];

  constructor(name: string, rows: string[][], everyRow: Set<number>) {
    this.rows = rows;
    const cells = [...new Set([...everyRow].flatMap((row) => rows[row]))];
    const kinds = cells.filter((cell) => !BLANK.test(cell));
    this.tones = new Map(kinds.map((cell, index) => [cell, TONES[kinds.length > MOST_KINDS ? 0 : index]]));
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
        className: this.tones.get(cell) ?? "blank",
        textContent: isLegible ? (SYMBOLS.get(cell) ?? cell) : "",
      });
    });
  }

  private mark(y: number, x: number, name: string): void {
    const cell = this.table.rows[y]?.cells[x] as Element | undefined;
    cell?.classList.add(name);
    if (cell) this.marked.push(cell);
  }
}

export class GridsView {
  readonly box = element("div", { class: "grids" });
  private readonly trace: Trace;
  private readonly views = new Map<string, GridView>();

  constructor(trace: Trace) {
    this.trace = trace;
    const snapshotsByName = new Map<string, Set<number>>();
    for (const { name, snapshot } of trace.steps.flatMap(({ grids = [] }) => grids))
      snapshotsByName.set(name, (snapshotsByName.get(name) ?? new Set<number>()).add(snapshot));
    for (const [name, snapshots] of snapshotsByName) {
      const everyRow = new Set([...snapshots].flatMap((snapshot) => trace.snapshots[snapshot].grid!));
      this.views.set(name, new GridView(name, trace.rows, everyRow));
    }
    this.box.append(...Array.from(this.views.values(), ({ figure }) => figure));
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
      if (now) view.show(snapshots[now.snapshot].grid!, then && snapshots[then.snapshot].grid, cursor);
    }
  }
}
