import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "자릿수 더하기",
  level: 1,
  samples: [
    { input: [123], answer: 6 },
    { input: [987], answer: 24 },
  ],
  input: (io) => ({ n: io.json(() => io.int(1, 100_000_000)) }),
  answer: ({ n }) => sum(Array.from(String(n), Number)),
});
