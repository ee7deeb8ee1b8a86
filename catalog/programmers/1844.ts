import { defineProblem } from "tsjudge";
import { stepsFrom } from "../shared/grids.ts";

export default defineProblem({
  title: "게임 맵 최단거리",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [1, 0, 1, 1, 1],
          [1, 0, 1, 0, 1],
          [1, 0, 1, 1, 1],
          [1, 1, 1, 0, 1],
          [0, 0, 0, 0, 1],
        ],
      ],
      answer: 11,
    },
    {
      input: [
        [
          [1, 0, 1, 1, 1],
          [1, 0, 1, 0, 1],
          [1, 0, 1, 1, 1],
          [1, 1, 1, 0, 0],
          [0, 0, 0, 0, 1],
        ],
      ],
      answer: -1,
    },
  ],
  input(io) {
    // Both corners are open, since the two teams stand there.
    const maps = io.json(() =>
      io.grid([1, 100], [1, 100], [0, 1], {
        at: [
          [0, 0, 1],
          [-1, -1, 1],
        ],
      }),
    );
    io.require(maps.length * maps[0].length > 1, "the map is a single cell");
    return { maps };
  },
  // A breadth-first search, counting cells and not moves.
  answer({ maps }) {
    const steps = stepsFrom(maps, [[0, 0]], (cell) => cell === 1)
      .at(-1)!
      .at(-1)!;
    return steps === Infinity ? -1 : steps + 1;
  },
  cases: [
    {
      en: "the only route goes up and left",
      ko: "위와 왼쪽으로도 가야 하는 경로",
      make: () => [
        ["10111", "10101", "11101", "00001", "11111", "10000", "11111"].map((row) => [...row].map(Number)),
      ],
    },
    {
      en: "few walls",
      ko: "벽이 드문 맵",
      make: (random) => {
        const maps = random.grid(random.size(2, 100), random.size(2, 100), () => random.pick([1, 1, 1, 0]));
        maps[0][0] = maps[maps.length - 1][maps[0].length - 1] = 1;
        return [maps];
      },
    },
  ],
});
