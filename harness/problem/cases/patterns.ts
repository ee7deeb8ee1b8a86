// Grids that chance never draws. A grid is any list of lists, so these serve however a generator builds one.

export interface ListIndex {
  index: number;
  length: number;
}

/** Shorter lists are more likely the values of a row, such as an edge's. */
const LEAST_SIDE = 5;

const IS_HIGH = {
  /** The most regions. */
  checkerboard: (row: ListIndex, column: ListIndex) => (row.index + column.index) % 2 === 1,
  /** A spiral, in which either value forms one long path, since either may be the open ground. */
  winding({ index: row, length: rows }: ListIndex, { index: column, length: columns }: ListIndex) {
    const ring = Math.min(row, column, rows - 1 - row, columns - 1 - column);
    return (ring % 2 === 1) !== (column === ring && row === ring + 1);
  },
  stripes: (row: ListIndex) => row.index % 2 === 1,
};

export type Pattern = keyof typeof IS_HIGH;
export const PATTERNS = Object.keys(IS_HIGH) as Pattern[];

/** For a style that is a pattern: whether the cell at the innermost two positions is high, if it is a cell. */
export function patternOf(style: string): ((positions: ListIndex[]) => boolean | undefined) | undefined {
  if (!(style in IS_HIGH)) return undefined;
  const isHigh = IS_HIGH[style as Pattern];
  return (positions) => {
    const [row, column] = [positions.at(-2), positions.at(-1)];
    return row && column && Math.min(row.length, column.length) >= LEAST_SIDE
      ? isHigh(row, column)
      : undefined;
  };
}
