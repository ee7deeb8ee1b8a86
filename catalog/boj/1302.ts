import { defineProblem } from "tsjudge";
import { byText, tally } from "../shared/lists.ts";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "베스트셀러",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "5\nsea\nsky\nair\nsky\nsea", answer: "sea" }],
  input: (io) => io.rows(io.size(1, 1000, { name: "N" }), () => plainName(io, [1, 50], "a-z")),
  // Count the titles, and order them by sales and then by spelling.
  answer: (titles) => [...tally(titles)].sort((a, b) => b[1] - a[1] || byText(a[0], b[0]))[0][0],
  cases: [
    {
      en: "a few titles with close sales",
      ko: "판매량이 비슷한 책 몇 권",
      make(random) {
        const n = random.size(1, 1000);
        return [n, ...random.array(n, () => random.pick(["b", "ab", "a", "ba"]))];
      },
    },
  ],
});
