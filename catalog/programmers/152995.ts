import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { ascending, listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "인사고과",
  level: 3,
  samples: [
    {
      input: [
        [
          [2, 2],
          [1, 4],
          [3, 2],
          [3, 2],
          [2, 1],
        ],
      ],
      answer: 4,
    },
  ],
  input: (io) => ({
    scores: io.json(() => io.rows([1, 100_000], () => [io.int(0, 100_000), io.int(0, 100_000)])),
  }),
  // By falling first score, and rising second within it, anyone earlier with a higher second score wins on both.
  answer({ scores }) {
    let [rank, highest] = [1, 0];
    for (const score of scores.toSorted((a, b) => b[0] - a[0] || a[1] - b[1])) {
      if (score[1] >= highest) {
        highest = score[1];
        if (sum(score) > sum(scores[0])) rank++;
      } else if (score === scores[0]) return -1;
    }
    return rank;
  },
  cases: [
    {
      en: "Wanho is safe, and some with higher sums are not",
      ko: "완호는 인센티브를 받고, 합이 더 큰 일부 사원은 못 받음",
      make(random) {
        const count = random.size(2, 99_999);
        return [[[0, count], ...random.array(count, () => random.ints(2, 0, count))]];
      },
    },
    {
      en: "nobody is lower than another on both scores",
      ko: "두 점수가 모두 낮은 사원이 없음",
      make(random) {
        const count = random.size(2, 100_000);
        const [firsts, seconds] = listOf(2, () => ascending(random.ints(count, 0, count)));
        return [
          shuffled(
            random,
            firsts.map((first, index) => [first, seconds[count - 1 - index]]),
          ),
        ];
      },
    },
  ],
});
