import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "테이블 해시 함수",
  level: 2,
  samples: [
    {
      input: [
        [
          [2, 2, 6],
          [1, 5, 10],
          [4, 2, 9],
          [3, 8, 3],
        ],
        2,
        2,
        3,
      ],
      answer: 4,
    },
  ],
  input(io) {
    const data = io.json(() => {
      const [rows, columns] = [io.length(1, 2500), io.length(1, 500)];
      return io.rows(rows, () => [
        io.int(1, 1_000_000, { distinct: true }),
        ...io.ints(columns - 1, 1, 1_000_000),
      ]);
    });
    const col = io.json(() => io.int(1, data[0].length));
    const row_begin = io.json(() => io.int(1, data.length));
    return { data, col, row_begin, row_end: io.json(() => io.int(row_begin, data.length)) };
  },
  // Sort, sum each row's remainders, and XOR the sums in the range.
  answer: ({ data, col, row_begin, row_end }) =>
    data
      .toSorted((a, b) => a[col - 1] - b[col - 1] || b[0] - a[0])
      .slice(row_begin - 1, row_end)
      .reduce((hash, row, offset) => hash ^ sum(row.map((value) => value % (row_begin + offset))), 0),
  cases: [
    {
      en: "ties in the sorted column",
      ko: "정렬 기준 컬럼에 같은 값이 있음",
      make(random) {
        const keys = random.permutation(random.size(2, 100));
        return [keys.map((key) => [key, random.int(9, 10), random.int(1, 50)]), 2, 1, keys.length];
      },
    },
  ],
});
