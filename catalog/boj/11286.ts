import { defineProblem } from "tsjudge";
import { printedTops } from "../shared/heap-operations.ts";
import { listOf } from "../shared/lists.ts";

const MOST = 2 ** 31 - 1;

export default defineProblem({
  title: "절댓값 힙",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "8\n2\n-3\n-2\n0\n0\n0\n0\n1", answer: "-2\n2\n-3\n0" }],
  input: (io) => io.rows(io.size(1, 100_000, { name: "N", small: 16 }), () => io.int(-MOST, MOST)),
  // A heap ordered by absolute value, and then by value.
  answer: (operations) => printedTops(operations, (a, b) => Math.abs(a) - Math.abs(b) || a - b),
  cases: [
    {
      en: "many values differ only in sign",
      ko: "절댓값이 같고 부호만 다른 수가 많음",
      make(random) {
        const n = random.size(1, 100_000, 30);
        return [n, ...random.array(n, () => (random.int(0, 2) === 0 ? 0 : random.int(-4, 4)))];
      },
    },
    {
      en: "the heap is filled and then emptied",
      ko: "힙을 채운 뒤 모두 꺼냄",
      make(random) {
        const half = random.size(1, 50_000, 30);
        return [2 * half, ...random.ints(half, -half, half), ...listOf(half, () => 0)];
      },
    },
  ],
});
