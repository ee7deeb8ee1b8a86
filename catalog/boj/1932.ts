import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "정수 삼각형",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "3\n1\n5 2\n1 2 9", answer: "12" }],
  input: (io) => io.rows(io.size(1, 500, { name: "n" }), (row) => io.ints(row + 1, 0, 9999)),
  // From the bottom up, each place takes the better of the two below it.
  answer: (triangle) =>
    triangle.reduceRight((below, row) =>
      row.map((value, place) => value + Math.max(below[place], below[place + 1])),
    )[0],
});
