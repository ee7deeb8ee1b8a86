import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "땅따먹기",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [1, 2, 3, 5],
          [5, 6, 7, 8],
          [4, 3, 2, 1],
        ],
      ],
      answer: 16,
    },
  ],
  input: (io) => ({ land: io.json(() => io.grid([1, 100_000], 4, [1, 100])) }),
  // Keeps the best score that ends in each column.
  answer({ land }) {
    let best = [0, 0, 0, 0];
    for (const row of land) best = row.map((score, column) => score + largest(best.with(column, 0)));
    return largest(best);
  },
});
