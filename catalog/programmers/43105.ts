import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "정수 삼각형",
  level: 3,
  efficiency: true,
  samples: [{ input: [[[7], [3, 8], [8, 1, 0], [2, 7, 4, 4], [4, 5, 2, 6, 5]]], answer: 30 }],
  input: (io) => ({
    triangle: io.json(() => io.rows(io.length(1, 500), (row) => io.ints(row + 1, 0, 9999))),
  }),
  // From the bottom up, each place takes the better of the two below it.
  answer: ({ triangle }) =>
    triangle.reduceRight((below, row) =>
      row.map((value, place) => value + Math.max(below[place], below[place + 1])),
    )[0],
});
