import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "타겟 넘버",
  level: 2,
  samples: [
    { input: [[1, 1, 1, 1, 1], 3], answer: 5 },
    { input: [[4, 1, 2, 1], 4], answer: 2 },
  ],
  input(io) {
    const numbers = io.json(() => io.ints([2, 20], 1, 50));
    const target = io.json(() => io.int(1, 1000));
    return { numbers, target };
  },
  // Counts the ways to reach each total, one number at a time.
  answer({ numbers, target }) {
    let ways = new Map([[0, 1]]);
    for (const number of numbers) {
      const next = new Map<number, number>();
      for (const [total, count] of ways)
        for (const reached of [total + number, total - number])
          next.set(reached, (next.get(reached) ?? 0) + count);
      ways = next;
    }
    return ways.get(target) ?? 0;
  },
  cases: [
    {
      en: "a target that can be reached",
      ko: "만들 수 있는 타겟 넘버",
      make: (random) => {
        const numbers = random.ints(random.size(2, 20), 1, 50);
        const total = sum(numbers.map((number) => number * random.pick([1, -1])));
        return [numbers, Math.abs(total) || sum(numbers)];
      },
    },
  ],
});
