import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "카드1",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "5", answer: "1 3 5 4 2" }],
  input: (io) => io.size(1, 1000, { name: "N" }),
  // Plays it out on a queue.
  answer(n) {
    const cards = listOf(n, (index) => index + 1);
    const discarded: number[] = [];
    while (cards.length > 1) {
      discarded.push(cards.shift()!);
      cards.push(cards.shift()!);
    }
    return [...discarded, ...cards].join(" ");
  },
});
