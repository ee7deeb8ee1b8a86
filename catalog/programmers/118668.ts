import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "코딩 테스트 공부",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        10,
        10,
        [
          [10, 15, 2, 1, 2],
          [20, 20, 3, 3, 4],
        ],
      ],
      answer: 15,
    },
    {
      input: [
        0,
        0,
        [
          [0, 0, 2, 1, 2],
          [4, 5, 3, 1, 2],
          [4, 11, 4, 0, 2],
          [10, 4, 0, 4, 2],
        ],
      ],
      answer: 13,
    },
  ],
  input(io) {
    const alp = io.json(() => io.int(0, 150));
    const cop = io.json(() => io.int(0, 150));
    const problems = io.json(() =>
      io.rows([1, 100], () => [io.int(0, 150), io.int(0, 150), io.int(0, 30), io.int(0, 30), io.int(1, 100)]),
    );
    return { alp, cop, problems };
  },
  // The least time to each pair of skills, capped at what is needed. Studying is two more problems.
  answer({ alp, cop, problems }) {
    const alpGoal = Math.max(alp, ...problems.map((problem) => problem[0]));
    const copGoal = Math.max(cop, ...problems.map((problem) => problem[1]));
    const ways = [...problems, [0, 0, 1, 0, 1], [0, 0, 0, 1, 1]];
    const times = listOf(alpGoal + 1, () => new Float64Array(copGoal + 1).fill(Infinity));
    times[alp][cop] = 0;
    for (let a = alp; a <= alpGoal; a++)
      for (let c = cop; c <= copGoal; c++)
        for (const [alpNeeded, copNeeded, alpGain, copGain, cost] of ways) {
          if (a < alpNeeded || c < copNeeded) continue;
          const row = times[Math.min(a + alpGain, alpGoal)];
          const column = Math.min(c + copGain, copGoal);
          row[column] = Math.min(row[column], times[a][c] + cost);
        }
    return times[alpGoal][copGoal];
  },
  cases: [
    {
      en: "solving problems is often quicker than studying",
      ko: "공부보다 문제 풀이가 빠른 경우가 많음",
      make(random) {
        const goal = random.size(5, 150);
        const problems = random.array(random.size(1, 99, 4), () => [
          ...random.ints(2, 0, goal >> 1),
          ...random.ints(2, 0, 5),
          random.int(1, 4),
        ]);
        return [random.int(0, 3), random.int(0, 3), [...problems, [goal, goal, 0, 0, 1]]];
      },
    },
  ],
});
