import { defineProblem } from "tsjudge";

const MOVES = [
  ["d", 1, 0],
  ["l", 0, -1],
  ["r", 0, 1],
  ["u", -1, 0],
] as const;

export default defineProblem({
  title: "미로 탈출 명령어",
  level: 3,
  samples: [
    { input: [3, 4, 2, 3, 3, 1, 5], answer: "dllrl" },
    { input: [2, 2, 1, 1, 2, 2, 2], answer: "dr" },
    { input: [3, 3, 1, 2, 3, 3, 4], answer: "impossible" },
  ],
  input(io) {
    const [n, m] = ["n", "m"].map((name) => io.json(() => io.size(2, 50, { name, small: 5 })));
    const [x, y, r, c] = [n, m, n, m].map((most) => io.json(() => io.int(1, most)));
    io.require(x !== r || y !== c, "the start is the exit");
    return { n, m, x, y, r, c, k: io.json(() => io.size(1, 2500, { name: "k" })) };
  },
  // Each step is the first letter after which the exit is still in reach.
  answer({ n, m, x, y, r, c, k }) {
    const canFinish = (row: number, column: number, steps: number): boolean => {
      const spare = steps - Math.abs(row - r) - Math.abs(column - c);
      return row >= 1 && row <= n && column >= 1 && column <= m && spare >= 0 && spare % 2 === 0;
    };
    if (!canFinish(x, y, k)) return "impossible";
    let [route, row, column] = ["", x, y];
    while (route.length < k) {
      const [letter, down, right] = MOVES.find((move) =>
        canFinish(row + move[1], column + move[2], k - route.length - 1),
      )!;
      route += letter;
      row += down;
      column += right;
    }
    return route;
  },
  cases: [
    {
      en: "the longest route, across the largest maze",
      ko: "가장 큰 미로를 가로지르는 가장 긴 경로",
      make: () => [50, 50, 1, 1, 1, 49, 2500],
    },
    {
      en: "a long route that is one step off",
      ko: "k가 크지만 홀짝이 맞지 않음",
      make: () => [50, 50, 1, 1, 50, 50, 2499],
    },
  ],
});
