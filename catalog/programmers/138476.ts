import { defineProblem } from "tsjudge";
import { ascending, listOf, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "귤 고르기",
  level: 2,
  samples: [
    { input: [6, [1, 3, 2, 5, 4, 5, 2, 3]], answer: 3 },
    { input: [4, [1, 3, 2, 5, 4, 5, 2, 3]], answer: 2 },
    { input: [2, [1, 1, 1, 1, 2, 2, 2, 3]], answer: 1 },
  ],
  input(io) {
    const k = io.json(() => io.size(1, 100_000, { name: "k" }));
    const tangerine = io.json(() => io.ints([k, 100_000], 1, 10_000_000));
    return { k, tangerine };
  },
  // Takes the commonest sizes first.
  answer({ k, tangerine }) {
    const counts = ascending([...tally(tangerine).values()]);
    let kinds = 0;
    for (let packed = 0; packed < k; kinds++) packed += counts.pop()!;
    return kinds;
  },
  cases: [
    {
      en: "about half of them go in the box",
      ko: "절반쯤만 상자에 담음",
      make(random) {
        const count = random.size(2, 100_000);
        return [Math.ceil(count / 2), random.ints(count, 1, count)];
      },
    },
    {
      en: "ten or more of one size",
      ko: "같은 크기의 귤이 10개 이상",
      make: () => [10, [2, 2, 3, ...listOf(10, () => 1)]],
    },
  ],
});
