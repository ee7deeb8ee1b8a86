import { defineProblem } from "tsjudge";
import { cellsWhere, stepsFrom } from "../shared/grids.ts";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "미로 탈출",
  level: 2,
  samples: [
    { input: [["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]], answer: 16 },
    { input: [["LOOXS", "OOOOX", "OOOOO", "OOOOO", "EOOOO"]], answer: -1 },
  ],
  input: (io) => ({
    maps: io.json(() => io.grid([5, 100], [5, 100], "OXSLE", { count: { S: 1, L: 1, E: 1 } })),
  }),
  // One search from the lever measures both halves of the route.
  answer({ maps }) {
    const steps = stepsFrom(
      maps,
      cellsWhere(maps, (cell) => cell === "L"),
      (cell) => cell !== "X",
    );
    const ends = cellsWhere(maps, (cell) => cell === "S" || cell === "E");
    const seconds = sum(ends.map(([row, column]) => steps[row][column]));
    return seconds < Infinity ? seconds : -1;
  },
  cases: [
    {
      en: "the way to the lever crosses the exit",
      ko: "출구를 지나야 레버에 갈 수 있음",
      make: () => [["SOEOL", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]],
    },
    {
      en: "the way to the exit crosses the start",
      ko: "시작 지점을 다시 지나야 출구에 갈 수 있음",
      make: () => [["LOSOE", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]],
    },
  ],
});
