import { defineProblem } from "tsjudge";
import { combinations, shuffled } from "../shared/choices.ts";
import { cellsWhere, gridOf } from "../shared/grids.ts";
import { listOf, smallest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "치킨 배달",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    { input: "5 3\n0 0 1 0 0\n0 0 2 0 1\n0 1 2 0 0\n0 0 1 0 0\n0 0 0 0 2", answer: "5" },
    { input: "5 2\n0 2 0 1 0\n1 0 1 0 0\n0 0 0 0 0\n2 0 0 1 1\n2 2 0 1 2", answer: "10" },
    { input: "5 1\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0", answer: "11" },
    { input: "5 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1", answer: "32" },
  ],
  input(io) {
    const n = io.size(2, 50, { name: "N", small: 6 });
    const m = io.int(1, Math.min(13, n * n - 1));
    return { m, city: io.grid(n, n, [0, 2], { count: { 1: [1, 2 * n], 2: [m, 13] } }) };
  },
  // Try every M shops.
  answer({ m, city }) {
    const shops = cellsWhere(city, (cell) => cell === 2);
    const distances = cellsWhere(city, (cell) => cell === 1).map(([row, column]) =>
      shops.map((shop) => Math.abs(shop[0] - row) + Math.abs(shop[1] - column)),
    );
    const choices = [...combinations([...shops.keys()], m)];
    return smallest(
      choices.map((kept) => sum(distances.map((toShop) => smallest(kept.map((shop) => toShop[shop]))))),
    );
  },
  cases: [
    {
      en: "many houses, and 13 shops to choose from",
      ko: "집이 많고 치킨집 13개 중에서 골라야 함",
      make(random) {
        const n = random.size(5, 50, 7);
        const cells = shuffled(
          random,
          listOf(n * n, (index) => (index < 13 ? 2 : Number(index < 13 + 2 * n))),
        );
        return [[n, random.int(2, 7)], ...gridOf(n, n, (row, column) => cells[row * n + column])];
      },
    },
  ],
});
