import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "숫자의 표현",
  level: 2,
  efficiency: true,
  samples: [{ input: [15], answer: 4 }],
  input: (io) => ({ n: io.json(() => io.size(1, 10_000, { name: "n", small: 200 })) }),
  // A run of some length is 1 + 2 + … + length, with the same amount added to each term.
  answer({ n }) {
    let ways = 0;
    for (let length = 1, least = 1; least <= n; least += ++length) if ((n - least) % length === 0) ways++;
    return ways;
  },
});
