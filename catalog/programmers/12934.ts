import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "정수 제곱근 판별",
  level: 1,
  samples: [
    { input: [121], answer: 144 },
    { input: [3], answer: -1 },
  ],
  input: (io) => ({ n: io.json(() => io.int(1, 50_000_000_000_000)) }),
  answer({ n }) {
    const root = Math.round(Math.sqrt(n));
    return root * root === n ? (root + 1) ** 2 : -1;
  },
  cases: [
    {
      en: "a square, or one away from a square",
      ko: "제곱수이거나 제곱수와 1 차이",
      make: (random) => [random.int(2, 7_071_067) ** 2 + random.pick([0, 0, -1, 1])],
    },
    { en: "the largest square", ko: "가장 큰 제곱수", make: () => [7_071_067 ** 2] },
  ],
});
