import { defineProblem } from "tsjudge";
import { SIDES } from "../shared/grids.ts";
import { ascending } from "../shared/lists.ts";

const TURNS: Record<string, number> = { S: 0, R: 1, L: 3 };

export default defineProblem({
  title: "빛의 경로 사이클",
  level: 2,
  samples: [
    { input: [["SL", "LR"]], answer: [16] },
    { input: [["S"]], answer: [1, 1, 1, 1] },
    { input: [["R", "R"]], answer: [4, 4] },
  ],
  input: (io) => ({ grid: io.json(() => io.grid([1, 500], [1, 500], "SLR")) }),
  // Each cell and heading lies on exactly one cycle.
  answer({ grid }) {
    const [rows, columns] = [grid.length, grid[0].length];
    const nextOf = (state: number): number => {
      const [row, column] = [Math.floor((state >> 2) / columns), (state >> 2) % columns];
      const heading = (state + TURNS[grid[row][column]]) % 4;
      const [down, right] = SIDES[heading];
      return 4 * (((row + down + rows) % rows) * columns + ((column + right + columns) % columns)) + heading;
    };
    const isSeen = new Uint8Array(4 * rows * columns);
    const lengths: number[] = [];
    for (let start = 0; start < isSeen.length; start++) {
      let length = 0;
      for (let state = start; !isSeen[state]; state = nextOf(state), length++) isSeen[state] = 1;
      if (length > 0) lengths.push(length);
    }
    return ascending(lengths);
  },
});
