import { defineProblem } from "tsjudge";
import { regions } from "../shared/grids.ts";
import { sum, ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "무인도 여행",
  level: 2,
  samples: [
    { input: [["X591X", "X1X5X", "X231X", "1XXX1"]], answer: [1, 1, 27] },
    { input: [["XXX", "XXX", "XXX"]], answer: [-1] },
  ],
  input: (io) => ({ maps: io.json(() => io.grid([3, 100], [3, 100], "X1-9")) }),
  // Adds up the food of each connected group.
  answer({ maps }) {
    const days = regions(maps, (cell) => cell !== "X").map((island) =>
      sum(island.map(([row, column]) => Number(maps[row][column]))),
    );
    return days.length > 0 ? ascending(days) : [-1];
  },
  cases: [
    {
      en: "many small islands",
      ko: "작은 섬이 여러 개",
      make: (random) => {
        const columns = random.size(3, 100);
        return [
          random.array(random.size(3, 100), () =>
            random.array(columns, () => random.pick("XXXX1279")).join(""),
          ),
        ];
      },
    },
  ],
});
