import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "자연수 뒤집어 배열로 만들기",
  level: 1,
  samples: [{ input: [12345], answer: [5, 4, 3, 2, 1] }],
  input: (io) => ({ n: io.json(() => io.int(1, 10_000_000_000)) }),
  answer: ({ n }) => Array.from(String(n), Number).toReversed(),
});
