export type Cell = readonly [row: number, column: number];
export type Grid<T> = readonly ArrayLike<T>[];

export const SIDES: readonly Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
export const AROUND: readonly Cell[] = [...SIDES, [-1, -1], [-1, 1], [1, 1], [1, -1]];

export function gridOf<T>(rows: number, columns: number, cell: (row: number, column: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)),
  );
}

export function cellsWhere<T>(grid: Grid<T>, isWanted: (value: T) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < grid.length; row++)
    for (let column = 0; column < grid[row].length; column++)
      if (isWanted(grid[row][column])) cells.push([row, column]);
  return cells;
}

/** Visits, nearest first, the cells that `enters` lets it step into. `enters` must take each cell only once. */
function spread(
  grid: Grid<unknown>,
  starts: Cell[],
  moves: readonly Cell[],
  enters: (to: Cell, from: Cell) => boolean,
): Cell[] {
  const queue = [...starts];
  for (const from of queue)
    for (const [down, right] of moves) {
      const [row, column] = [from[0] + down, from[1] + right];
      const isInside = row >= 0 && row < grid.length && column >= 0 && column < grid[row].length;
      if (isInside && enters([row, column], from)) queue.push([row, column]);
    }
  return queue;
}

/** The fewest moves over open cells to each cell from any start, or Infinity. */
export function stepsFrom<T>(
  grid: Grid<T>,
  starts: Cell[],
  isOpen: (value: T) => boolean,
  moves: readonly Cell[] = SIDES,
): number[][] {
  const steps = gridOf(grid.length, grid[0].length, () => Infinity);
  for (const [row, column] of starts) steps[row][column] = 0;
  spread(grid, starts, moves, ([row, column], from) => {
    if (steps[row][column] < Infinity || !isOpen(grid[row][column])) return false;
    steps[row][column] = steps[from[0]][from[1]] + 1;
    return true;
  });
  return steps;
}

/** The connected groups of open cells, in reading order of their first cells. */
export function regions<T>(
  grid: Grid<T>,
  isOpen: (value: T) => boolean,
  moves: readonly Cell[] = SIDES,
): Cell[][] {
  const isFree = gridOf(grid.length, grid[0].length, (row, column) => isOpen(grid[row][column]));
  const take = ([row, column]: Cell): boolean => {
    const wasFree = isFree[row][column];
    isFree[row][column] = false;
    return wasFree;
  };
  return cellsWhere(grid, isOpen).flatMap((cell) => (take(cell) ? [spread(grid, [cell], moves, take)] : []));
}
