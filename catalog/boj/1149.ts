import { defineProblem } from "tsjudge";
import { smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "RGB거리",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 128,
  extraTime: false,
  examples: [{ input: "3\n1 2 9\n1 8 9\n5 3 4", answer: "6" }],
  input: (io) => io.grid(io.size(2, 1000, { name: "N" }), 3, [1, 1000]),
  // Keeps the least cost that ends in each colour.
  answer(houses) {
    let best = [0, 0, 0];
    for (const costs of houses)
      best = costs.map((cost, colour) => cost + smallest(best.with(colour, Infinity)));
    return smallest(best);
  },
});
