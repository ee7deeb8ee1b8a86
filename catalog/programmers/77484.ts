import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

const BALLS = listOf(45, (index) => index + 1);
const SMUDGES = listOf(6, () => 0);

function rankOf(matches: number): number {
  return Math.min(6, 7 - matches);
}

export default defineProblem({
  title: "로또의 최고 순위와 최저 순위",
  level: 1,
  samples: [
    {
      input: [
        [44, 1, 0, 0, 31, 25],
        [31, 10, 45, 1, 6, 19],
      ],
      answer: [3, 5],
    },
    {
      input: [
        [0, 0, 0, 0, 0, 0],
        [38, 19, 20, 40, 15, 25],
      ],
      answer: [1, 6],
    },
    {
      input: [
        [45, 4, 35, 20, 3, 9],
        [20, 9, 3, 45, 4, 35],
      ],
      answer: [1, 1],
    },
  ],
  input(io) {
    const lottos = io.json(() => io.shuffled([...SMUDGES, ...BALLS], 6));
    const win_nums = io.json(() => io.distinct(6, 1, 45));
    return { lottos, win_nums };
  },
  // At best every unknown number matches, and at worst none does.
  answer({ lottos, win_nums }) {
    const matches = lottos.filter((number) => win_nums.includes(number)).length;
    const unknown = lottos.filter((number) => number === 0).length;
    return [rankOf(matches + unknown), rankOf(matches)];
  },
  cases: [
    {
      en: "any mix of matching, wrong and unknown numbers",
      ko: "맞은 번호, 틀린 번호, 0이 섞인 로또",
      make: (random) => {
        const winning = random.distinct(6, 1, 22);
        return [
          shuffled(
            random,
            winning.map((number) => random.pick([number, number + 23, 0])),
          ),
          winning,
        ];
      },
    },
    {
      en: "nothing matches and nothing is unknown",
      ko: "맞은 번호도 0도 없음",
      make: () => [
        [1, 2, 3, 4, 5, 6],
        [7, 8, 9, 10, 11, 12],
      ],
    },
  ],
});
