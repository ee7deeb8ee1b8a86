import { defineProblem } from "tsjudge";
import { stepsFrom } from "../shared/grids.ts";

function cellsOnRoute(maze: string[]): number {
  const steps = stepsFrom(maze, [[0, 0]], (cell) => cell === "1");
  return steps.at(-1)!.at(-1)! + 1;
}

export default defineProblem({
  title: "미로 탐색",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 192,
  examples: [{ input: "3 4\n1101\n0111\n1001", answer: "6" }],
  input(io) {
    const n = io.size(2, 100, { name: "N" });
    const m = io.size(2, 100, { name: "M" });
    const maze = io.grid(n, m, "10", {
      at: [
        [0, 0, "1"],
        [-1, -1, "1"],
      ],
    });
    io.require(cellsOnRoute(maze) < Infinity, "the exit cannot be reached");
    return maze;
  },
  // Chance never leaves a way through a large maze, so one is dug, a step down or right at a time.
  random(random) {
    const [n, m] = [random.size(2, 100), random.size(2, 100)];
    const maze = random.maze(n, m, "10").map((row) => row.split(""));
    for (let [row, column] = [0, 0]; row < n;) {
      maze[row][column] = "1";
      if (column === m - 1 || (row < n - 1 && random.int(0, 1) === 0)) row++;
      else column++;
    }
    return [[n, m], ...maze.map((row) => row.join(""))];
  },
  answer: cellsOnRoute,
  cases: [
    {
      en: "the only route goes up and left",
      ko: "위와 왼쪽으로도 가야 하는 경로",
      make: () => ["7 5", "10111", "10101", "11101", "00001", "11111", "10000", "11111"],
    },
  ],
});
