import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "요세푸스 문제",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [{ input: "7 3", answer: "<3, 6, 2, 7, 5, 1, 4>" }],
  input(io) {
    const n = io.size(1, 5000, { name: "N" });
    return { n, k: io.int(1, n) };
  },
  // Step K - 1 places on among those who are left.
  answer({ n, k }) {
    const circle = listOf(n, (index) => index + 1);
    const removed: number[] = [];
    for (let place = 0; circle.length > 0;) {
      place = (place + k - 1) % circle.length;
      removed.push(...circle.splice(place, 1));
    }
    return `<${removed.join(", ")}>`;
  },
});
