// Lists and grids that chance never draws. A grid is any list of lists, so these serve however a generator
// builds one.

interface Chance {
  style: string;
  uniform(min: number, max: number): number;
  pick<T>(options: readonly T[]): T;
}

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

export const SHAPES = ["mirrored", "periodic", "runs"] as const;
export type Shape = (typeof SHAPES)[number];

/**
 * If the next list is to have a shape: for each index, a number that equal items share. In the style "shaped"
 * each list has any shape or none, and often one item out of line.
 */
export function shapeOf(dice: Chance, length: number): ((index: number) => number) | undefined {
  const shape = dice.style === "shaped" ? dice.pick([...SHAPES, "none"]) : dice.style;
  if (shape !== "mirrored" && shape !== "periodic" && shape !== "runs") return undefined;
  const odd = dice.style === "shaped" ? dice.uniform(0, 2 * length) : -1;
  const period = dice.uniform(2, Math.max(2, Math.min(5, length >> 1)));
  const [run, start] = [dice.uniform(2, Math.max(2, length >> 1)), dice.uniform(0, length)];
  return (index) => {
    if (index === odd) return -1;
    if (shape === "mirrored") return Math.min(index, length - 1 - index);
    return shape === "periodic" ? index % period : Math.floor((start + index) / run);
  };
}
