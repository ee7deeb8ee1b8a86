import { defineProblem } from "tsjudge";
import { listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "2차원 동전 뒤집기",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 1, 0, 0, 0],
          [1, 0, 1, 0, 1],
          [0, 1, 1, 1, 0],
          [1, 0, 1, 1, 0],
          [0, 1, 0, 1, 0],
        ],
        [
          [0, 0, 0, 1, 1],
          [0, 0, 0, 0, 1],
          [0, 0, 1, 0, 1],
          [0, 0, 0, 1, 0],
          [0, 0, 0, 0, 1],
        ],
      ],
      answer: 5,
    },
    {
      input: [
        [
          [0, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
        [
          [1, 0, 1],
          [0, 0, 0],
          [0, 0, 0],
        ],
      ],
      answer: -1,
    },
  ],
  input(io) {
    const beginning = io.json(() => io.grid([1, 10], [1, 10], [0, 1]));
    const target = io.json(() => io.grid(beginning.length, beginning[0].length, [0, 1]));
    return { beginning, target };
  },
  // Leaving the first row alone decides every other line. The only other way flips exactly the opposite lines.
  answer({ beginning, target }) {
    const changes = beginning.map((coins, row) => coins.map((coin, column) => coin ^ target[row][column]));
    const columns = changes[0];
    const rows = changes.map(([first]) => first ^ columns[0]);
    if (changes.some((line, row) => line.some((change, column) => change !== (rows[row] ^ columns[column]))))
      return -1;
    const flips = sum(rows) + sum(columns);
    return Math.min(flips, rows.length + columns.length - flips);
  },
  cases: [
    {
      en: "some rows and columns are flipped",
      ko: "몇 개의 행과 열을 뒤집어 만들 수 있음",
      make(random) {
        const [rows, columns] = listOf(2, () => random.ints(random.size(1, 10, 6), 0, 1));
        const beginning = random.grid(rows.length, columns.length, () => random.int(0, 1));
        return [
          beginning,
          beginning.map((coins, row) => coins.map((coin, column) => coin ^ rows[row] ^ columns[column])),
        ];
      },
    },
  ],
});
