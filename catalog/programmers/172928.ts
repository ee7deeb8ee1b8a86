import { defineProblem } from "tsjudge";
import { SIDES, cellsWhere, type Cell } from "../shared/grids.ts";
import { listOf } from "../shared/lists.ts";

const DIRECTIONS = ["N", "E", "S", "W"];

export default defineProblem({
  title: "공원 산책",
  level: 1,
  samples: [
    {
      input: [
        ["SOO", "OOO", "OOO"],
        ["E 2", "S 2", "W 1"],
      ],
      answer: [2, 1],
    },
    {
      input: [
        ["SOO", "OXX", "OOO"],
        ["E 2", "S 2", "W 1"],
      ],
      answer: [0, 1],
    },
    {
      input: [
        ["OSO", "OOO", "OXO", "OOO"],
        ["E 2", "S 3", "W 1"],
      ],
      answer: [0, 0],
    },
  ],
  input(io) {
    const park = io.json(() => io.grid([3, 50], [3, 50], "OXS", { count: { S: 1 } }));
    const routes = io.json(() =>
      io.rows([1, 50], () =>
        io.joined(" ", () => ({ direction: io.oneOf(DIRECTIONS), steps: io.int(1, 9) })),
      ),
    );
    return { park, routes };
  },
  // Lists the cells of each walk, and takes it if all are open.
  answer({ park, routes }) {
    let [place] = cellsWhere(park, (cell) => cell === "S");
    for (const { direction, steps } of routes) {
      const [[top, left], [down, right]] = [place, SIDES[DIRECTIONS.indexOf(direction)]];
      const walk = listOf(steps, (step): Cell => [top + (step + 1) * down, left + (step + 1) * right]);
      if (walk.every(([row, column]) => (park[row]?.[column] ?? "X") !== "X")) place = walk[steps - 1];
    }
    return place;
  },
  cases: [
    {
      en: "a walk goes back over the start",
      ko: "시작 지점을 다시 지나감",
      make: () => [
        ["OSO", "OOO", "OOO"],
        ["E 1", "W 2"],
      ],
    },
  ],
});
