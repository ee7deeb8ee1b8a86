import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "나누어 떨어지는 숫자 배열",
  level: 1,
  samples: [
    { input: [[5, 9, 7, 10], 5], answer: [5, 10] },
    { input: [[2, 36, 1, 3], 1], answer: [1, 2, 3, 36] },
    { input: [[3, 2, 6], 10], answer: [-1] },
  ],
  // The statement gives no bounds, so these are modest ones.
  input(io) {
    const arr = io.json(() => io.distinct([1, 1000], 1, 100_000));
    const divisor = io.json(() => io.size(1, 1000, { name: "divisor" }));
    return { arr, divisor };
  },
  // Filters, and sorts by value.
  answer({ arr, divisor }) {
    const multiples = ascending(arr.filter((value) => value % divisor === 0));
    return multiples.length > 0 ? multiples : [-1];
  },
});
