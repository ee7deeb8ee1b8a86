import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "포도주 시식",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "5\n4\n7\n5\n1\n6", answer: "18" }],
  input: (io) => io.rows(io.size(1, 10_000, { name: "n" }), () => io.int(0, 1000)),
  // The best total so far that ends with none, one or two glasses in a row.
  answer(glasses) {
    let [none, one, two] = [0, 0, 0];
    for (const glass of glasses) [none, one, two] = [Math.max(none, one, two), none + glass, one + glass];
    return Math.max(none, one, two);
  },
  cases: [
    {
      en: "two glasses in a row are skipped",
      ko: "두 잔을 연속으로 건너뛰어야 함",
      make: () => [6, 9, 9, 1, 1, 9, 9],
    },
  ],
});
