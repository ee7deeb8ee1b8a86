import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "색종이",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "2\n1 1\n6 9", answer: "190" }],
  input: (io) => io.rows(io.size(1, 100, { name: "N" }), () => io.ints(2, 1, 90)),
  // Collects the unit squares that are covered.
  answer(corners) {
    const squares = corners.flatMap(([x, y]) =>
      gridOf(10, 10, (right, up) => (x + right) * 100 + y + up).flat(),
    );
    return new Set(squares).size;
  },
  cases: [
    { en: "three sheets over one spot", ko: "세 장이 한 곳에 겹침", make: () => [3, "1 1", "4 6", "7 3"] },
  ],
});
