import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "서버 증설 횟수",
  level: 2,
  samples: [
    { input: [[0, 2, 3, 3, 1, 2, 0, 0, 0, 0, 4, 2, 0, 6, 0, 4, 2, 13, 3, 5, 10, 0, 1, 5], 3, 5], answer: 7 },
    {
      input: [[0, 0, 0, 10, 0, 12, 0, 15, 0, 1, 0, 1, 0, 0, 0, 5, 0, 0, 11, 0, 8, 0, 0, 0], 5, 1],
      answer: 11,
    },
    { input: [[0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 0, 5, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1], 1, 1], answer: 12 },
  ],
  input(io) {
    const players = io.json(() => io.ints(24, 0, 1000));
    const m = io.json(() => io.int(1, 1000));
    const k = io.json(() => io.int(1, 24));
    return { players, m, k };
  },
  // Each hour adds only what the servers of the last k hours lack.
  answer({ players, m, k }) {
    const added: number[] = [];
    for (const [hour, count] of players.entries()) {
      const running = sum(added.slice(Math.max(0, hour - k + 1)));
      added.push(Math.max(0, Math.floor(count / m) - running));
    }
    return sum(added);
  },
});
