import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "가장 많이 받은 선물",
  level: 1,
  samples: [
    {
      input: [
        ["muzi", "ryan", "frodo", "neo"],
        [
          "muzi frodo",
          "muzi frodo",
          "ryan muzi",
          "ryan muzi",
          "ryan muzi",
          "frodo muzi",
          "frodo ryan",
          "neo muzi",
        ],
      ],
      answer: 2,
    },
    {
      input: [
        ["joy", "brad", "alessandro", "conan", "david"],
        ["alessandro brad", "alessandro joy", "alessandro conan", "david alessandro", "alessandro david"],
      ],
      answer: 4,
    },
    {
      input: [
        ["a", "b", "c"],
        ["a b", "b a", "c a", "a c", "a c", "c a"],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const friends = io.json(() => io.rows([2, 50], () => io.word([1, 10], "a-z", { distinct: true })));
    const gifts = io.json(() =>
      io.rows([1, 10_000], () =>
        io.joined(" ", () => {
          const giver = io.oneOf(friends);
          return { giver, taker: io.oneOf(friends.filter((friend) => friend !== giver)) };
        }),
      ),
    );
    return { friends, gifts };
  },
  // Compare every two friends by their gifts to each other, and then by their balances.
  answer({ friends, gifts }) {
    const lead = gridOf(friends.length, friends.length, () => 0);
    for (const { giver, taker } of gifts) {
      const [from, to] = [friends.indexOf(giver), friends.indexOf(taker)];
      lead[from][to]++;
      lead[to][from]--;
    }
    const balances = lead.map(sum);
    return largest(
      lead.map(
        (row, friend) =>
          row.filter((ahead, other) => (ahead || balances[friend] - balances[other]) > 0).length,
      ),
    );
  },
});
