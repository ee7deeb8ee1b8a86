import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "3진법 뒤집기",
  level: 1,
  samples: [
    { input: [45], answer: 7 },
    { input: [125], answer: 229 },
  ],
  input: (io) => ({ n: io.json(() => io.int(1, 100_000_000)) }),
  answer: ({ n }) => Number.parseInt(Array.from(n.toString(3)).toReversed().join(""), 3),
  cases: [{ en: "a power of three", ko: "3의 거듭제곱", make: (random) => [3 ** random.int(0, 16)] }],
});
