import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "설탕 배달",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "14", answer: "4" },
    { input: "7", answer: "-1" },
  ],
  input: (io) => io.size(3, 5000, { name: "N", small: 100 }),
  // Uses as few small bags as leave a multiple of five.
  answer(weight) {
    for (let small = 0; 3 * small <= weight; small++) {
      const rest = weight - 3 * small;
      if (rest % 5 === 0) return small + rest / 5;
    }
    return -1;
  },
  cases: [{ en: "only small bags make the weight", ko: "3kg 봉지로만 만들 수 있는 무게", make: () => [12] }],
});
