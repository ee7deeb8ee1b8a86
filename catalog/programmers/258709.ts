import { defineProblem, type Random } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { ascending, largest, listOf } from "../shared/lists.ts";

/** In how many ways the dice roll each total. */
function waysOf(dice: number[][]): number[] {
  return dice.reduce(
    (ways, faces) => {
      const next = listOf(ways.length + largest(faces), () => 0);
      ways.forEach((count, total) => {
        for (const face of faces) next[total + face] += count;
      });
      return next;
    },
    [1],
  );
}

function winsOf(mine: number[][], theirs: number[][]): number {
  const theirWays = waysOf(theirs);
  let [wins, lower] = [0, 0];
  waysOf(mine).forEach((count, total) => {
    wins += count * lower;
    lower += theirWays[total] ?? 0;
  });
  return wins;
}

function bestHands(dice: number[][]): number[][] {
  const hands = [
    ...combinations(
      listOf(dice.length, (index) => index + 1),
      dice.length / 2,
    ),
  ];
  const wins = hands.map((hand) =>
    winsOf(
      hand.map((die) => dice[die - 1]),
      dice.filter((_, index) => !hand.includes(index + 1)),
    ),
  );
  const most = largest(wins);
  return hands.filter((_, index) => wins[index] === most);
}

// Ten dice take most solutions a second, so small inputs have at most six.
function makeDice(random: Random): number[][] {
  const highest = random.pick([6, 100]);
  return random.array(2 * random.size(1, 5, 3), () => random.ints(6, 1, highest));
}

function areDice(dice: number[][]): boolean {
  const isDie = (faces: number[]): boolean =>
    faces.length === 6 && faces.every((face) => face >= 1 && face <= 100);
  return [2, 4, 6, 8, 10].includes(dice.length) && dice.every(isDie);
}

export default defineProblem({
  title: "주사위 고르기",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 2, 3, 4, 5, 6],
          [3, 3, 3, 3, 4, 4],
          [1, 3, 3, 4, 4, 4],
          [1, 1, 4, 4, 5, 5],
        ],
      ],
      answer: [1, 4],
    },
    {
      input: [
        [
          [1, 2, 3, 4, 5, 6],
          [2, 2, 4, 4, 6, 6],
        ],
      ],
      answer: [2],
    },
    {
      input: [
        [
          [40, 41, 42, 43, 44, 45],
          [43, 43, 42, 42, 41, 41],
          [1, 1, 80, 80, 80, 80],
          [70, 70, 1, 1, 70, 70],
        ],
      ],
      answer: [1, 3],
    },
  ],
  input(io) {
    const dice = io.json(() => io.built(makeDice, areDice));
    io.require(
      new Set(dice.map((faces) => ascending(faces).join())).size === dice.length,
      "two dice are alike",
    );
    io.require(bestHands(dice).length === 1, "several choices are best");
    return { dice };
  },
  // Counts the winning rolls of every choice, from the ways to roll each total.
  answer: ({ dice }) => bestHands(dice)[0],
});
