import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "순위",
  level: 3,
  samples: [
    {
      input: [
        5,
        [
          [4, 3],
          [4, 2],
          [3, 2],
          [1, 2],
          [2, 5],
        ],
      ],
      answer: 2,
    },
  ],
  input(io) {
    // There is at least one result, and it takes two boxers.
    const n = io.json(() => io.size(2, 100));
    return { n, results: io.json(() => io.graph(n, [1, 4500], { directed: true, acyclic: true })) };
  },
  // A boxer's rank is known if a chain of wins, one way or the other, links them to everyone.
  answer({ n, results }) {
    const beaten = neighboursOf(n, results, { directed: true });
    const hops = beaten.map((_, boxer) => hopsFrom(beaten, boxer));
    const boxers = listOf(n, (index) => index + 1);
    return boxers.filter((a) => boxers.every((b) => Math.min(hops[a][b], hops[b][a]) < Infinity)).length;
  },
  cases: [
    {
      en: "one long chain of wins, in any order",
      ko: "승패가 번호와 상관없이 한 줄로 이어짐",
      make(random) {
        const order = random.permutation(random.size(2, 100));
        return [
          order.length,
          shuffled(
            random,
            order.slice(1).map((loser, place) => [order[place], loser]),
          ),
        ];
      },
    },
  ],
});
