// The rules of a grid: how they are checked, and how a grid is drawn that keeps them.
import type { GridRules } from "../../../base/api/io.ts";
import { Unmet } from "../dice.ts";
import type { Draws } from "../random.ts";
import { boundsOf, lettersOf } from "./values.ts";

export type Cell = string | number;
export type Cells = string | readonly [number, number];

/** Numbers from a range no wider than this are a map's symbols, and wider ones are quantities. */
const MOST_SYMBOLS = 10;

/** A rule may name the letter "1" as 1, or the number 1 as "1". */
function cellOf(value: Cell, cells: Cells): Cell {
  return typeof cells === "string" ? String(value) : Number(value);
}

function* fixedCells(grid: Cell[][], cells: Cells, rules: GridRules): Generator<[number, number, Cell]> {
  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  const { at = [], border, diagonal } = rules;
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, columns - 1);
    if (border !== undefined)
      for (let column = 0; column < columns; column += step) yield [row, column, cellOf(border, cells)];
    if (diagonal !== undefined && row < columns) yield [row, row, cellOf(diagonal, cells)];
  }
  for (const [row, column, value] of at)
    yield [row < 0 ? rows + row : row, column < 0 ? columns + column : column, cellOf(value, cells)];
}

function countOf(grid: Cell[][], value: Cell): number {
  let count = 0;
  for (const row of grid) for (const cell of row) if (cell === value) count++;
  return count;
}

export function brokenGridRule(grid: Cell[][], cells: Cells, rules: GridRules): string | undefined {
  for (const [row, column, value] of fixedCells(grid, cells, rules))
    if (grid[row]?.[column] !== value) return `the grid's cell [${row}][${column}] must be ${value}`;
  if (rules.symmetric && !grid.every((row, i) => row.every((cell, j) => cell === grid[j]?.[i])))
    return "the grid is not symmetric";
  for (const [value, wanted] of Object.entries(rules.count ?? {})) {
    const [[min, max], count] = [boundsOf(wanted), countOf(grid, cellOf(value, cells))];
    if (count < min || count > max)
      return `the grid holds ${value} in ${count} of its cells, not ${min === max ? min : `${min}..${max}`}`;
  }
  return undefined;
}

/** A grid without the values in `scarce`, unless there are no others. */
function ground(random: Draws, rows: number, columns: number, cells: Cells, scarce: Cell[]): Cell[][] {
  if (typeof cells !== "string" && cells[1] - cells[0] >= MOST_SYMBOLS) {
    const [min, max] = cells;
    const grid = random.rows(rows, () => random.ints(columns, min, max));
    let filler = min;
    while (scarce.includes(filler) && filler < max) filler++;
    return scarce.length === 0
      ? grid
      : grid.map((row) => row.map((cell) => (scarce.includes(cell) ? filler : cell)));
  }
  const all: readonly Cell[] =
    typeof cells === "string"
      ? lettersOf(cells)
      : Array.from({ length: cells[1] - cells[0] + 1 }, (_, index) => cells[0] + index);
  const plenty = all.filter((cell) => !scarce.includes(cell));
  const symbols = plenty.length > 0 ? plenty : all;
  return random.cells(rows, columns, symbols.length).map((row) => row.map((index) => symbols[index]));
}

export function drawGrid(
  random: Draws,
  rows: number,
  columns: number,
  cells: Cells,
  rules: GridRules,
): Cell[][] {
  const area = rows * columns;
  const counted = Object.entries(rules.count ?? {}).map(([name, count]) => {
    const [min, max] = boundsOf(count);
    return { value: cellOf(name, cells), min, max, isScarce: max < area };
  });
  const scarce = counted.filter(({ isScarce }) => isScarce).map(({ value }) => value);
  const grid = ground(random, rows, columns, cells, scarce);

  const fixed = new Map<number, Cell>();
  for (const [row, column, value] of fixedCells(grid, cells, rules)) {
    if (grid[row]?.[column] === undefined) throw new Unmet(`the grid has no cell [${row}][${column}]`);
    fixed.set(row * columns + column, (grid[row][column] = value));
  }
  for (const { value, min, max, isScarce } of counted) {
    const present = [...fixed.values()].filter((each) => each === value).length;
    const least = Math.max(0, min - present);
    // Half the room is left for the values that are counted next.
    const most = Math.max(least, Math.min(max - present, Math.ceil((area - fixed.size) / 2)));
    const wanted = isScarce ? random.size(least, most) : least;
    // The room that is left is no limit of the problem's.
    if (isScarce) random.sizes.pop();
    const places = random.distinct(wanted + fixed.size, 0, area - 1).filter((place) => !fixed.has(place));
    for (const place of places.slice(0, wanted))
      fixed.set(place, (grid[Math.floor(place / columns)][place % columns] = value));
  }
  if (rules.symmetric && rows === columns)
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < row; column++) grid[row][column] = grid[column][row];
  return grid;
}
