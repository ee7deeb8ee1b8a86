import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

export default defineProblem({
  title: "올바른 괄호",
  level: 2,
  efficiency: true,
  samples: [
    { input: ["()()"], answer: true },
    { input: ["(())()"], answer: true },
    { input: [")()("], answer: false },
    { input: ["(()("], answer: false },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 100_000], "()")) }),
  // The depth must never fall below zero, and must end there.
  answer({ s }) {
    let depth = 0;
    for (const bracket of s) {
      depth += bracket === "(" ? 1 : -1;
      if (depth < 0) return false;
    }
    return depth === 0;
  },
  cases: [
    {
      en: "deeply nested brackets",
      ko: "깊게 중첩된 괄호",
      make: (random) => {
        const pairs = random.size(1, 50_000);
        return ["(".repeat(pairs) + ")".repeat(pairs)];
      },
    },
    {
      en: "equal counts, opening first and closing last",
      ko: "개수가 같고 양 끝이 올바른 괄호",
      make: (random) => [`(${shuffled(random, [..."()".repeat(random.size(1, 49_999, 4))]).join("")})`],
    },
  ],
});
