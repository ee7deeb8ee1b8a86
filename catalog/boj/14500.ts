import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { gridOf, regions, type Cell } from "../shared/grids.ts";
import { largest } from "../shared/lists.ts";

const BOXES = [
  [1, 4],
  [4, 1],
  [2, 3],
  [3, 2],
];

/** Every four connected cells of a box that touch its top and its left. The square comes twice. */
const SHAPES = BOXES.flatMap(([rows, columns]) =>
  [...combinations(gridOf(rows, columns, (row, column): Cell => [row, column]).flat(), 4)].filter((cells) => {
    const box = gridOf(rows, columns, () => false);
    for (const [row, column] of cells) box[row][column] = true;
    return box[0].includes(true) && box.some((row) => row[0]) && regions(box, Boolean).length === 1;
  }),
);

export default defineProblem({
  title: "테트로미노",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "4 4\n1 1 1 1\n1 5 1 1\n6 7 8 1\n1 1 1 2", answer: "26" }],
  input: (io) =>
    io.grid(io.size(4, 500, { name: "N", small: 6 }), io.size(4, 500, { name: "M", small: 6 }), [1, 1000]),
  // Every shape at every place.
  answer(paper) {
    let best = 0;
    for (const shape of SHAPES) {
      const lastTop = paper.length - 1 - largest(shape.map(([row]) => row));
      const lastLeft = paper[0].length - 1 - largest(shape.map(([, column]) => column));
      for (let top = 0; top <= lastTop; top++)
        for (let left = 0; left <= lastLeft; left++)
          best = Math.max(
            best,
            shape.reduce((total, cell) => total + paper[top + cell[0]][left + cell[1]], 0),
          );
    }
    return best;
  },
  cases: [
    {
      en: "only one shape, turned one way, is best",
      ko: "한 가지 모양과 방향으로만 최댓값이 나옴",
      make(random) {
        const paper = gridOf(4, 4, () => 1);
        for (const [row, column] of random.pick(SHAPES)) paper[row][column] = 9;
        return [
          "4 4",
          ...(random.pick([false, true]) ? paper.map((row) => row.toReversed()).toReversed() : paper),
        ];
      },
    },
  ],
});
