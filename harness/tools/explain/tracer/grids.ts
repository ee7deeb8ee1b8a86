// Follows the grids that a traced program's calls have used, and reports the cells that change.
import { BRIEF, LONGEST_SIDE, type Cell } from "../trace.ts";
import { isList, isPrimitive, valueText } from "./value-text.ts";

/** The first event for a name holds the whole grid. One without cells says that it has grown too large. */
export type GridEvent = { type: "grid"; name: string; cells?: Cell[] };

const MOST_CHANGES = 300_000;
const isRow = (row: unknown): row is unknown[] | string => typeof row === "string" || isList(row);

export class Grids {
  /** A name stands for the array that it was last used with. */
  private readonly followed = new Map<string, { grid: unknown[]; copy: unknown[][]; room: number }>();
  private readonly emit: (event: GridEvent) => void;

  constructor(emit: (event: GridEvent) => void) {
    this.emit = emit;
  }

  follow(name: string, grid: unknown): void {
    for (const known of this.followed.values()) if (known.grid === grid) return;
    if (!isList(grid) || !grid.some((row) => isRow(row) && isPrimitive(row[0]))) return;
    const earlier = this.followed.get(name);
    this.followed.set(name, { copy: [], room: MOST_CHANGES, ...earlier, grid });
    if (!earlier) this.report(name);
  }

  reportAll(): void {
    for (const name of this.followed.keys()) this.report(name);
  }

  private report(name: string): void {
    const followed = this.followed.get(name)!;
    const { grid, copy, room } = followed;
    if (room < 0) return;
    const isLarge = grid.length > LONGEST_SIDE || grid.some((row) => isRow(row) && row.length > LONGEST_SIDE);
    const cells: Cell[] = [];
    for (let y = 0; !isLarge && y < Math.max(grid.length, copy.length); y++) {
      const [row, old] = [isRow(grid[y]) ? (grid[y] as unknown[]) : [], (copy[y] ??= [])];
      for (let x = 0; x < row.length || x < old.length; x++) {
        if (x < old.length && Object.is(row[x], old[x])) continue;
        const cell = (old[x] = row[x]);
        cells.push([
          y,
          x,
          typeof cell === "string" ? cell : cell === undefined ? "" : valueText(cell, BRIEF).text,
        ]);
      }
    }
    followed.room = isLarge ? -1 : room - cells.length;
    if (followed.room < 0) this.emit({ type: "grid", name });
    else if (cells.length > 0 || room === MOST_CHANGES) this.emit({ type: "grid", name, cells });
  }
}
