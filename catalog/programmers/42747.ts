import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "H-Index",
  level: 2,
  samples: [{ input: [[3, 0, 6, 1, 5]], answer: 3 }],
  input: (io) => ({ citations: io.json(() => io.ints([1, 1000], 0, 10_000)) }),
  // From the most cited down, counts the papers cited at least as often as their rank.
  answer: ({ citations }) =>
    ascending(citations)
      .toReversed()
      .filter((count, index) => count > index).length,
  cases: [
    {
      en: "h is not one of the citation counts",
      ko: "h가 인용 횟수 중에 없는 값",
      make: () => [[0, 1, 5, 6]],
    },
  ],
});
