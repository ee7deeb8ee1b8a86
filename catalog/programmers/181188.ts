import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "요격 시스템",
  level: 2,
  samples: [
    {
      input: [
        [
          [4, 5],
          [4, 8],
          [10, 14],
          [11, 13],
          [5, 12],
          [3, 7],
          [1, 4],
        ],
      ],
      answer: 3,
    },
  ],
  input: (io) => ({
    targets: io.json(() =>
      io.rows([1, 500_000], () => {
        const start = io.int(0, 1e8 - 1);
        return [start, io.int(start + 1, 1e8)];
      }),
    ),
  }),
  // Fire just before the first end of a missile that is not yet hit.
  answer({ targets }) {
    let [shots, lastEnd] = [0, 0];
    for (const [start, end] of targets.toSorted((a, b) => a[1] - b[1]))
      if (start >= lastEnd) [shots, lastEnd] = [shots + 1, end];
    return shots;
  },
  cases: [
    {
      en: "short missiles that touch and nest",
      ko: "끝이 맞닿거나 서로 포함하는 짧은 미사일들",
      make(random) {
        const count = random.size(1, 100_000);
        return [random.ints(count, 0, 2 * count).map((start) => [start, start + random.int(1, 6)])];
      },
    },
  ],
});
