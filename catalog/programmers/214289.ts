import { defineProblem } from "tsjudge";
import { ascending, listOf, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "에어컨",
  level: 3,
  samples: [
    { input: [28, 18, 26, 10, 8, [0, 0, 1, 1, 1, 1, 1]], answer: 40 },
    { input: [-10, -5, 5, 5, 1, [0, 0, 0, 0, 0, 1, 0]], answer: 25 },
    { input: [11, 8, 10, 10, 1, [0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1]], answer: 20 },
    { input: [11, 8, 10, 10, 100, [0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1]], answer: 60 },
  ],
  input(io) {
    const temperature = io.json(() => io.int(-10, 40));
    const t1 = io.json(() => io.int(-10, 39));
    const t2 = io.json(() => io.int(t1 + 1, 40));
    const gap = Math.max(t1 - temperature, temperature - t2);
    io.require(gap > 0, "it is comfortable outside");
    const [a, b] = listOf(2, () => io.json(() => io.int(1, 100)));
    const onboard = io.json(() => io.rows([gap + 1, 1000], (minute) => io.int(0, minute < gap ? 0 : 1)));
    io.require(onboard.includes(1), "nobody rides");
    return { temperature, t1, t2, a, b, onboard };
  },
  // Minute by minute: the least power for each distance from the outside temperature, towards the comfortable ones.
  answer({ temperature, t1, t2, a, b, onboard }) {
    const [near, far] = ascending([t1, t2].map((limit) => Math.abs(limit - temperature)));
    let costs = listOf(far + 1, (distance) => (distance === 0 ? 0 : Infinity));
    for (const rides of onboard.slice(1))
      costs = costs.map((cost, distance, before) => {
        if (rides && distance < near) return Infinity;
        return Math.min(
          distance === 0 ? cost : cost + b,
          (before[distance - 1] ?? Infinity) + a,
          before[distance + 1] ?? Infinity,
        );
      });
    return smallest(costs);
  },
});
