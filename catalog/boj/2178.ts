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
  answer: cellsOnRoute,
  cases: [
    {
      en: "the only route goes up and left",
      ko: "위와 왼쪽으로도 가야 하는 경로",
      make: () => ["7 5", "10111", "10101", "11101", "00001", "11111", "10000", "11111"],
    },
  ],
});
