import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";
import { nameOf } from "../shared/names.ts";

export default defineProblem({
  title: "듣보잡",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [{ input: "3 3\nyuri\nbora\nmina\nmina\njun\nbora", answer: "2\nbora\nmina" }],
  input(io) {
    const counts = ["N", "M"].map((name) => io.size(1, 500_000, { name }));
    return counts.map((count) => io.rows(count, () => io.word([1, 20], "a-z", { distinct: true })));
  },
  // Both lists come from one pool, so that they share names. The judge's lists are far below the limit.
  random(random) {
    const counts = [random.size(1, 100_000), random.size(1, 100_000)];
    const pool = random.distinct(counts[0] + counts[1], 0, 26 ** 7).map(nameOf);
    return [
      counts,
      ...counts.flatMap((count) => random.distinct(count, 0, pool.length - 1).map((place) => pool[place])),
    ];
  },
  answer([unheard, unseen]) {
    const isUnheard = new Set(unheard);
    const both = unseen.filter((name) => isUnheard.has(name)).toSorted(byText);
    return [both.length, ...both];
  },
  cases: [
    {
      en: "long names that differ only at the end",
      ko: "끝만 다른 긴 이름",
      make() {
        const [a, b, c] = Array.from("abc", (last) => last.padStart(20, "z"));
        return ["3 3", b, a, "z", c, b, a];
      },
    },
  ],
});
