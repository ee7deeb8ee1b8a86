import { defineProblem } from "tsjudge";
import { smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "제일 작은 수 제거하기",
  level: 1,
  samples: [
    { input: [[4, 3, 2, 1]], answer: [4, 3, 2] },
    { input: [[10]], answer: [-1] },
  ],
  // The statement gives no bounds, so these are modest ones.
  input: (io) => ({ arr: io.json(() => io.distinct([1, 1000], -100_000, 100_000)) }),
  // Keeps the others in their order.
  answer({ arr }) {
    const least = smallest(arr);
    return arr.length === 1 ? [-1] : arr.filter((value) => value !== least);
  },
});
