import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "연속 부분 수열 합의 개수",
  level: 2,
  samples: [{ input: [[7, 9, 1, 1, 4]], answer: 18 }],
  input: (io) => ({ elements: io.json(() => io.ints([3, 1000], 1, 1000)) }),
  // Marks the running sums once round from each start.
  answer({ elements }) {
    const isMade = new Uint8Array(sum(elements) + 1);
    for (const start of elements.keys())
      for (let step = 0, total = 0; step < elements.length; step++) {
        total += elements[(start + step) % elements.length];
        isMade[total] = 1;
      }
    return isMade.reduce((count, mark) => count + mark, 0);
  },
});
