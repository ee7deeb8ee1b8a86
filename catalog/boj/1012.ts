import { defineProblem } from "tsjudge";
import { gridOf, regions } from "../shared/grids.ts";

export default defineProblem({
  title: "유기농 배추",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    {
      input:
        "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n9 6\n10 10 1\n5 5",
      answer: "5\n1",
    },
    { input: "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0", answer: "2" },
  ],
  input(io) {
    const fields: boolean[][][] = [];
    // The statement gives no bound on T, so this is a modest one.
    io.tests(1, 10, (test) => {
      const m = io.size(1, 50, { name: "M", small: 6 });
      const n = io.size(1, 50, { name: "N", small: 6 });
      const k = io.size(1, m * n, { name: "K", small: 20 });
      const field = gridOf(n, m, () => false);
      for (const [x, y] of io.rows(k, () => [io.int(0, m - 1), io.int(0, n - 1)], { distinct: true }))
        field[y][x] = true;
      fields[test] = field;
    });
    return fields;
  },
  random(random) {
    const tests = random.array(random.size(1, 10, 3), () => {
      const [m, n] = [random.size(1, 50, 6), random.size(1, 50, 6)];
      const k = random.int(1, m * n);
      return [[m, n, k], ...random.points(k, [0, m - 1], [0, n - 1])];
    });
    return [tests.length, ...tests.flat()];
  },
  // One worm for each connected group.
  answer: (fields) => fields.map((field) => regions(field, (hasCabbage) => hasCabbage).length),
});
