import { defineProblem } from "tsjudge";
import { cellsWhere, gridOf, SIDES, stepsFrom } from "../shared/grids.ts";

const EMPTY = " ";
const REQUESTS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("").flatMap((kind) => [kind, kind + kind]);

export default defineProblem({
  title: "지게차와 크레인",
  level: 2,
  samples: [
    {
      input: [
        ["AZWQY", "CAABX", "BBDDA", "ACACA"],
        ["A", "BB", "A"],
      ],
      answer: 11,
    },
    {
      input: [
        ["HAH", "HBH", "HHH", "HAH", "HBH"],
        ["C", "B", "B", "B", "B", "H"],
      ],
      answer: 4,
    },
  ],
  input(io) {
    const storage = io.json(() => io.grid([2, 50], [2, 50], "A-Z"));
    const requests = io.json(() => io.rows([1, 100], () => io.oneOf(REQUESTS)));
    return { storage, requests };
  },
  // With an empty ring around the store, a search from its corner finds what a forklift reaches.
  answer({ storage, requests }) {
    const yard = gridOf(
      storage.length + 2,
      storage[0].length + 2,
      (row, column) => storage[row - 1]?.[column - 1] ?? EMPTY,
    );
    for (const request of requests) {
      const steps = stepsFrom(yard, [[0, 0]], (cell) => cell === EMPTY);
      for (const [row, column] of cellsWhere(yard, (cell) => cell === request[0]))
        if (
          request.length === 2 ||
          SIDES.some(([down, right]) => steps[row + down][column + right] < Infinity)
        )
          yard[row][column] = EMPTY;
    }
    return cellsWhere(yard, (cell) => cell !== EMPTY).length;
  },
  cases: [
    {
      en: "the crane leaves holes that open up later",
      ko: "크레인이 만든 빈 곳이 나중에 바깥과 이어짐",
      make(random) {
        const columns = random.size(3, 50, 7);
        const storage = random.array(random.size(3, 50, 7), () => random.string(columns, "ABCD"));
        return [storage, ["AA", ...random.array(random.int(1, 5), () => random.pick("BCD"))]];
      },
    },
  ],
});
