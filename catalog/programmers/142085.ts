import { defineProblem } from "tsjudge";
import { Heap } from "../../problems/lib/heap.ts";

export default defineProblem({
  title: "디펜스 게임",
  level: 2,
  samples: [
    { input: [7, 3, [4, 2, 4, 5, 3, 3, 1]], answer: 5 },
    { input: [2, 4, [3, 3, 3, 3]], answer: 4 },
  ],
  input: (io) => ({
    n: io.json(() => io.int(1, 1e9)),
    k: io.json(() => io.size(1, 500_000, { small: 4 })),
    enemy: io.json(() => io.ints([1, 1_000_000], 1, 1_000_000)),
  }),
  // The k largest rounds so far are free, and soldiers pay for the rest.
  answer({ n, k, enemy }) {
    const free = new Heap<number>((a, b) => a - b);
    let soldiers = n;
    for (const [round, enemies] of enemy.entries()) {
      free.push(enemies);
      if (free.size > k) soldiers -= free.pop()!;
      if (soldiers < 0) return round;
    }
    return enemy.length;
  },
  cases: [
    {
      en: "the soldiers run out partway",
      ko: "도중에 병사가 바닥남",
      make(random) {
        const enemy = random.ints(random.size(1, 100_000, 30), 1, 20);
        return [random.int(1, 5 * enemy.length), random.int(1, Math.ceil(enemy.length / 3)), enemy];
      },
    },
    {
      en: "the soldiers last exactly, if just the largest rounds are skipped",
      ko: "가장 큰 라운드들에만 무적권을 써야 병사가 딱 맞음",
      make(random) {
        const enemy = random.permutation(random.size(2, 100_000, 40));
        const k = random.int(1, enemy.length - 1);
        const paid = enemy.length - k;
        return [Math.min(1e9, (paid * (paid + 1)) / 2), k, enemy];
      },
    },
  ],
});
