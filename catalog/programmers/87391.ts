import { defineProblem } from "tsjudge";

/** How many starts on one axis end at `end`. Undoes each move on the range of places that lead there. */
function startsOn(length: number, end: number, moves: number[]): number {
  let [low, high] = [end, end];
  for (const move of moves.toReversed()) {
    low = move < 0 && low === 0 ? 0 : Math.max(0, low - move);
    high = move > 0 && high === length - 1 ? high : Math.min(length - 1, high - move);
    if (low > high) return 0;
  }
  return high - low + 1;
}

function countStarts({
  n,
  m,
  x,
  y,
  queries,
}: {
  n: number;
  m: number;
  x: number;
  y: number;
  queries: number[][];
}): number {
  const movesOn = (axis: number): number[] =>
    queries
      .filter(([command]) => command >> 1 === axis)
      .map(([command, steps]) => (command % 2 === 0 ? -steps : steps));
  return startsOn(n, x, movesOn(1)) * startsOn(m, y, movesOn(0));
}

export default defineProblem({
  title: "공 이동 시뮬레이션",
  level: 3,
  bigIntResult: true,
  samples: [
    {
      input: [
        2,
        2,
        0,
        0,
        [
          [2, 1],
          [0, 1],
          [1, 1],
          [0, 1],
          [2, 1],
        ],
      ],
      answer: 4,
    },
    {
      input: [
        2,
        5,
        0,
        1,
        [
          [3, 1],
          [2, 2],
          [1, 1],
          [2, 3],
          [0, 1],
          [2, 1],
        ],
      ],
      answer: 2,
    },
  ],
  input(io) {
    const [n, m] = ["n", "m"].map((name) => io.json(() => io.size(1, 1e9, { name, small: 5 })));
    const [x, y] = [n, m].map((length) => io.json(() => io.int(0, length - 1)));
    const queries = io.json(() => io.rows([1, 200_000], () => [io.int(0, 3), io.int(1, 1e9)]));
    // Answers that a number cannot hold exactly are left out.
    io.require(Number.isSafeInteger(countStarts({ n, m, x, y, queries })), "the answer passes 2^53");
    return { n, m, x, y, queries };
  },
  answer: countStarts,
  cases: [
    {
      en: "short moves that often stop at a wall",
      ko: "짧게 움직이며 벽에 자주 막힘",
      make(random) {
        const [n, m] = random.array(2, () => random.size(2, 1000, 6));
        const queries = random.array(random.size(1, 1000, 6), () => [random.int(0, 3), random.int(1, 2)]);
        return [n, m, random.int(0, n - 1), random.int(0, m - 1), queries];
      },
    },
  ],
});
