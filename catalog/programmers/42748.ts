import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "K번째수",
  level: 1,
  samples: [
    {
      input: [
        [1, 5, 2, 6, 3, 7, 4],
        [
          [2, 5, 3],
          [4, 4, 1],
          [1, 7, 3],
        ],
      ],
      answer: [5, 6, 3],
    },
  ],
  input(io) {
    const array = io.json(() => io.ints([1, 100], 1, 100));
    const commands = io.json(() =>
      io.rows([1, 50], () => {
        const from = io.int(1, array.length);
        const to = io.int(from, array.length);
        return [from, to, io.int(1, to - from + 1)];
      }),
    );
    return { array, commands };
  },
  // Cuts and sorts by value for each command.
  answer: ({ array, commands }) =>
    commands.map(([from, to, rank]) => ascending(array.slice(from - 1, to))[rank - 1]),
});
