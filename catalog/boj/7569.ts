import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "토마토",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "2 2 2\n1 -1\n-1 0\n0 0\n-1 0", answer: "4" },
    { input: "2 2 1\n1 -1\n-1 0", answer: "-1" },
  ],
  input(io) {
    const m = io.size(2, 100, { name: "M", small: 5 });
    const n = io.size(2, 100, { name: "N", small: 5 });
    const h = io.size(1, 100, { name: "H", small: 4 });
    const cells = io.grid(n * h, m, [-1, 1]).flat();
    io.require(
      cells.some((cell) => cell >= 0),
      "there is no tomato",
    );
    return { m, n, h, cells };
  },
  // Breadth-first search from every ripe tomato at once. A ripe cell holds its day, counted from 1.
  answer({ m, n, h, cells }) {
    const days = [...cells];
    const queue = [...days.keys()].filter((cell) => days[cell] === 1);
    const ripen = (cell: number, day: number): void => {
      if (days[cell] !== 0) return;
      days[cell] = day;
      queue.push(cell);
    };
    const axes = [
      { stride: 1, length: m },
      { stride: m, length: n },
      { stride: m * n, length: h },
    ];
    for (const cell of queue)
      for (const { stride, length } of axes) {
        const place = Math.floor(cell / stride) % length;
        if (place > 0) ripen(cell - stride, days[cell] + 1);
        if (place < length - 1) ripen(cell + stride, days[cell] + 1);
      }
    return days.includes(0) ? -1 : largest(days) - 1;
  },
  cases: [
    {
      en: "a few ripe tomatoes among many unripe ones",
      ko: "익은 토마토는 적고 익지 않은 토마토는 많음",
      make(random) {
        const [m, n, h] = [random.size(2, 100, 5), random.size(2, 100, 5), random.size(1, 100, 4)];
        const rows = gridOf(n * h, m, () => 0);
        for (const state of [-1, -1, 1, 1]) random.pick(rows)[random.int(0, m - 1)] = state;
        return [[m, n, h], ...rows];
      },
    },
  ],
});
