import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";

interface Land {
  least: number;
  most: number;
  populations: number[][];
}

function daysOfMoving({ least, most, populations }: Land): number {
  const n = populations.length;
  let people = populations.flat();
  for (let days = 0; ; days++) {
    const unions = new UnionFind(n * n);
    let isMoving = false;
    for (let cell = 0; cell < n * n; cell++)
      for (const other of cell % n === 0 ? [cell - n] : [cell - n, cell - 1]) {
        const gap = other < 0 ? 0 : Math.abs(people[cell] - people[other]);
        if (gap >= least && gap <= most && unions.union(cell, other)) isMoving = true;
      }
    if (!isMoving) return days;
    const roots = people.map((_, cell) => unions.find(cell));
    const [totals, sizes] = [new Int32Array(n * n), new Int32Array(n * n)];
    for (const [cell, root] of roots.entries()) {
      totals[root] += people[cell];
      sizes[root]++;
    }
    people = roots.map((root) => Math.floor(totals[root] / sizes[root]));
  }
}

export default defineProblem({
  title: "인구 이동",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "2 10 20\n0 20\n25 50", answer: "2" }],
  input(io) {
    const n = io.size(1, 50, { name: "N", small: 6 });
    const least = io.int(1, 100);
    const land = { least, most: io.int(least, 100), populations: io.grid(n, n, [0, 100]) };
    io.require(daysOfMoving(land) <= 2000, "people move for more than 2,000 days");
    return land;
  },
  // Plays each day out, with a union-find for the open borders.
  answer: daysOfMoving,
  cases: [
    {
      en: "people move for several days",
      ko: "인구 이동이 여러 날 이어짐",
      make(random) {
        const n = random.size(2, 50, 6);
        return [[n, random.int(1, 10), random.int(10, 40)], ...random.grid(n, n, () => random.int(0, 100))];
      },
    },
  ],
});
