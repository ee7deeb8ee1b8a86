import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "좌표 정렬하기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "3\n10 1\n9 2\n9 -3", answer: "9 -3\n9 2\n10 1" }],
  input: (io) =>
    io.rows(io.size(1, 100_000, { name: "N" }), () => io.ints(2, -100_000, 100_000), { distinct: true }),
  answer: (points) => points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
  cases: [
    {
      en: "points on one vertical line",
      ko: "x좌표가 모두 같은 점",
      make: () => [4, "0 10", "0 9", "0 -1", "0 -2"],
    },
  ],
});
