import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "하샤드 수",
  level: 1,
  samples: [
    { input: [10], answer: true },
    { input: [12], answer: true },
    { input: [11], answer: false },
    { input: [13], answer: false },
  ],
  input: (io) => ({ x: io.json(() => io.int(1, 10_000)) }),
  answer: ({ x }) => x % sum(Array.from(String(x), Number)) === 0,
});
