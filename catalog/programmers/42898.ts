import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "등굣길",
  level: 3,
  efficiency: true,
  samples: [{ input: [4, 3, [[2, 2]]], answer: 4 }],
  input(io) {
    const m = io.json(() => io.size(1, 100));
    const n = io.json(() => io.size(m === 1 ? 2 : 1, 100));
    const puddles = io.json(() =>
      io.rows(
        [0, Math.min(10, m * n - 2)],
        () => {
          const [x, y] = [io.int(1, m), io.int(1, n)];
          io.require(x + y > 2 && x + y < m + n, "home or school is flooded");
          return [x, y];
        },
        { distinct: true },
      ),
    );
    return { m, n, puddles };
  },
  // The routes to a cell come from its left and from above.
  answer({ m, n, puddles }) {
    const routes = gridOf(m + 1, n + 1, () => 0);
    routes[0][1] = 1;
    for (let x = 1; x <= m; x++)
      for (let y = 1; y <= n; y++)
        if (!puddles.some((puddle) => puddle[0] === x && puddle[1] === y))
          routes[x][y] = (routes[x - 1][y] + routes[x][y - 1]) % 1_000_000_007;
    return routes[m][n];
  },
  cases: [
    {
      en: "a puddle in the first row blocks the rest of it",
      ko: "첫 행의 웅덩이가 그 뒤의 칸을 모두 막음",
      make: () => [4, 2, [[2, 1]]],
    },
    {
      en: "the count passes 2^53 unless it is reduced at each step",
      ko: "매번 나머지를 구하지 않으면 2^53을 넘는 경로의 수",
      make: () => [40, 40, []],
    },
  ],
});
