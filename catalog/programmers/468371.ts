import { defineProblem } from "tsjudge";
import { lcm } from "../../problems/lib/numbers/gcd.ts";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "노란불 신호등",
  level: 1,
  samples: [
    {
      input: [
        [
          [2, 1, 2],
          [5, 1, 1],
        ],
      ],
      answer: 13,
    },
    {
      input: [
        [
          [2, 3, 2],
          [3, 1, 3],
          [2, 1, 1],
        ],
      ],
      answer: 11,
    },
    {
      input: [
        [
          [3, 3, 3],
          [5, 4, 2],
          [2, 1, 2],
        ],
      ],
      answer: 193,
    },
    {
      input: [
        [
          [1, 1, 4],
          [2, 1, 3],
          [3, 1, 2],
          [4, 1, 1],
        ],
      ],
      answer: -1,
    },
  ],
  input(io) {
    const signals = io.json(() =>
      io.rows([2, 5, "n"], () => {
        const green = io.int(1, 18);
        const yellow = io.int(1, 19 - green);
        return [green, yellow, io.int(1, 20 - green - yellow)];
      }),
    );
    return { signals };
  },
  // Tries each second until all the cycles start together again.
  answer({ signals }) {
    const cycles = signals.map(sum);
    const period = cycles.reduce((a, b) => lcm(a, b));
    for (let passed = 0; passed < period; passed++) {
      const isYellow = ([green, yellow]: number[], index: number): boolean =>
        passed % cycles[index] >= green && passed % cycles[index] < green + yellow;
      if (signals.every(isYellow)) return passed + 1;
    }
    return -1;
  },
  cases: [
    {
      en: "the first blackout comes after a million seconds",
      ko: "100만 초가 넘어서야 처음 정전됨",
      make: () => [[19, 17, 16, 15, 13].map((cycle) => [cycle - 2, 1, 1])],
    },
  ],
});
