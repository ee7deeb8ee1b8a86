import { defineProblem } from "tsjudge";
import { placesOf, gridBfs } from "../../problems/lib/graphs/grid-bfs.ts";
import { gridOf } from "../shared/grids.ts";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "토마토",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [
    { input: "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1", answer: "8" },
    { input: "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1", answer: "-1" },
    { input: "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1", answer: "6" },
    { input: "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0", answer: "14" },
    { input: "2 2\n1 -1\n-1 1", answer: "0" },
  ],
  input(io) {
    const m = io.size(2, 1000, { name: "M" });
    const n = io.size(2, 1000, { name: "N" });
    const box = io.grid(n, m, [-1, 1]);
    io.require(
      box.some((row) => row.some((cell) => cell >= 0)),
      "there is no tomato",
    );
    return box;
  },
  // One breadth-first search, from all the ripe tomatoes at once.
  answer(box) {
    const days = gridBfs(box, placesOf(box, 1), (cell) => cell === 0);
    const last = largest(
      box.map((cells, row) => largest(cells.map((cell, column) => (cell === 0 ? days[row][column] : 0)))),
    );
    return last === Infinity ? -1 : last;
  },
  cases: [
    {
      en: "a few ripe tomatoes among many unripe",
      ko: "익은 토마토가 몇 개뿐인 상자",
      make: (random) => {
        const [m, n] = [random.size(2, 1000), random.size(2, 1000)];
        const box = gridOf(n, m, () => 0);
        for (const cell of [-1, -1, 1, 1]) box[random.int(0, n - 1)][random.int(0, m - 1)] = cell;
        return [[m, n], ...box];
      },
    },
  ],
});
