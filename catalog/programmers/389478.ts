import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "택배 상자 꺼내기",
  level: 1,
  samples: [
    { input: [22, 6, 8], answer: 3 },
    { input: [13, 3, 6], answer: 4 },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 100, { name: "n", small: 30 }));
    return { n, w: io.json(() => io.int(1, 10)), num: io.json(() => io.int(1, n)) };
  },
  // Counts the boxes from num on that stand in its column.
  answer({ n, w, num }) {
    const columnOf = (box: number): number => {
      const step = (box - 1) % (2 * w);
      return Math.min(step, 2 * w - 1 - step);
    };
    return listOf(n - num + 1, (later) => columnOf(num + later)).filter((column) => column === columnOf(num))
      .length;
  },
});
