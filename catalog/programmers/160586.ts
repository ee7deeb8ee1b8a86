import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "대충 만든 자판",
  level: 1,
  samples: [
    {
      input: [
        ["ABACD", "BCEFD"],
        ["ABCD", "AABB"],
      ],
      answer: [9, 4],
    },
    { input: [["AA"], ["B"]], answer: [-1] },
    {
      input: [
        ["AGZ", "BSSS"],
        ["ASA", "BGZ"],
      ],
      answer: [4, 6],
    },
  ],
  input(io) {
    const words = (): string[] => io.json(() => io.rows([1, 100], () => io.word([1, 100], "A-Z")));
    return { keymap: words(), targets: words() };
  },
  // Each letter costs its earliest place on any key.
  answer({ keymap, targets }) {
    const presses = new Map<string, number>();
    for (const key of keymap)
      [...key].forEach((letter, place) =>
        presses.set(letter, Math.min(presses.get(letter) ?? Infinity, place + 1)),
      );
    return targets
      .map((target) => sum([...target].map((letter) => presses.get(letter) ?? Infinity)))
      .map((total) => (total === Infinity ? -1 : total));
  },
  cases: [
    {
      en: "a few letters, each on several keys",
      ko: "같은 문자가 여러 키에 있음",
      make: (random) => {
        const words = (): string[] =>
          random.array(random.size(1, 100, 4), () => random.string(random.int(1, 5), "ABCD"));
        return [words(), words()];
      },
    },
  ],
});
