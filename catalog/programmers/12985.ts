import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "예상 대진표",
  level: 2,
  samples: [{ input: [8, 4, 7], answer: 3 }],
  input(io) {
    const n = io.json(() => io.size(2, 2 ** 20, { name: "N", powerOf: 2, small: 64 }));
    const a = io.json(() => io.int(1, n));
    const b = io.json(() => io.int(1, n, { not: a }));
    return { n, a, b };
  },
  // Counted from 0, each round drops a bit, so they meet at the highest bit in which they differ.
  answer: ({ a, b }) => ((a - 1) ^ (b - 1)).toString(2).length,
  cases: [
    { en: "neighbours in different halves", ko: "번호는 이웃하지만 서로 다른 조", make: () => [8, 4, 5] },
  ],
});
