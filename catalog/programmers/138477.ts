import { defineProblem } from "tsjudge";
import { Heap } from "../../problems/lib/heap.ts";

export default defineProblem({
  title: "명예의 전당 (1)",
  level: 1,
  samples: [
    { input: [3, [10, 100, 20, 150, 1, 100, 200]], answer: [10, 10, 10, 20, 20, 100, 100] },
    {
      input: [4, [0, 300, 40, 300, 20, 70, 150, 50, 500, 1000]],
      answer: [0, 0, 0, 0, 20, 40, 70, 70, 150, 300],
    },
  ],
  input(io) {
    const k = io.json(() => io.size(3, 100, { name: "k" }));
    const score = io.json(() => io.ints([7, 1000], 0, 2000));
    return { k, score };
  },
  // A heap keeps the k best scores, the lowest on top.
  answer({ k, score }) {
    const best = new Heap<number>();
    return score.map((points) => {
      best.push(points);
      if (best.size > k) best.pop();
      return best.peek()!;
    });
  },
});
