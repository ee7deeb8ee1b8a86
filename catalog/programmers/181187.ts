import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "두 원 사이의 정수 쌍",
  level: 2,
  samples: [{ input: [2, 3], answer: 20 }],
  input(io) {
    const r1 = io.json(() => io.size(1, 999_999, { name: "r1", small: 30 }));
    const r2 = io.json(() => io.size(r1 + 1, 1_000_000, { name: "r2" }));
    return { r1, r2 };
  },
  // Counts one quarter, x > 0 and y ≥ 0, column by column.
  answer({ r1, r2 }) {
    let points = 0;
    for (let x = 1; x <= r2; x++) {
      const lowest = Math.ceil(Math.sqrt(Math.max(0, r1 * r1 - x * x)));
      points += Math.floor(Math.sqrt(r2 * r2 - x * x)) - lowest + 1;
    }
    return 4 * points;
  },
  cases: [
    {
      en: "points lie on both circles, off the axes",
      ko: "축이 아닌 곳에서 두 원 위에 놓인 점",
      make: () => [5, 13],
    },
    { en: "a tiny circle inside the largest", ko: "가장 작은 원과 가장 큰 원", make: () => [1, 1_000_000] },
  ],
});
