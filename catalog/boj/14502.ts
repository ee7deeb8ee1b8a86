import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { gridOf } from "../shared/grids.ts";

const [EMPTY, WALL, VIRUS] = [0, 1, 2];

export default defineProblem({
  title: "연구소",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "3 4\n2 0 0 0\n2 0 0 0\n0 0 0 0", answer: "7" }],
  input: (io) =>
    io.grid(io.size(3, 8, { name: "N", small: 5 }), io.size(3, 8, { name: "M", small: 5 }), [0, 2], {
      count: { [EMPTY]: [3, 62], [VIRUS]: [2, 10] },
    }),
  // Floods the map for every three walls. It is one list, with a wall after each row.
  answer(lab) {
    const cells = lab.flatMap((row) => [...row, WALL]);
    const moves = [-1, 1, -lab[0].length - 1, lab[0].length + 1];
    const placesOf = (kind: number): number[] => [...cells.keys()].filter((place) => cells[place] === kind);
    const [empty, viruses] = [placesOf(EMPTY), placesOf(VIRUS)];
    let best = 0;
    for (const walls of combinations(empty, 3)) {
      const [map, infected] = [cells.slice(), viruses.slice()];
      for (const place of walls) map[place] = WALL;
      for (const place of infected)
        for (const move of moves)
          if (map[place + move] === EMPTY) {
            map[place + move] = VIRUS;
            infected.push(place + move);
          }
      best = Math.max(best, empty.length - 3 - (infected.length - viruses.length));
    }
    return best;
  },
  cases: [
    {
      en: "an open lab with few walls",
      ko: "벽이 거의 없는 넓은 연구소",
      make(random) {
        const [n, m] = [random.size(3, 8, 6), random.size(3, 8, 6)];
        const lab = gridOf(n, m, () => EMPTY);
        for (const [index, [row, column]] of random
          .points(random.int(2, 6), [0, n - 1], [0, m - 1])
          .entries())
          lab[row][column] = index < 2 ? VIRUS : WALL;
        return [[n, m], ...lab];
      },
    },
  ],
});
