import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "패션왕 신해빈",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "2\n3\ncap head\nhood head\nboots feet\n0", answer: "5\n0" }],
  input: (io) =>
    io.rows(io.size(1, 100, { name: "T", small: 3 }), () =>
      io.rows(io.size(0, 30, { name: "n" }), () => {
        io.word([1, 20], "a-z", { distinct: true });
        return plainName(io, [1, 20], "a-z");
      }),
    ),
  // Wear one or none of each kind, but not none of all.
  answer: (tests) =>
    tests.map((kinds) => [...tally(kinds).values()].reduce((outfits, count) => outfits * (count + 1), 1) - 1),
  cases: [
    {
      en: "several clothes of each kind",
      ko: "종류마다 의상이 여러 벌",
      make(random) {
        const n = random.size(1, 20);
        return [
          1,
          n,
          ...random.array(n, (index) => ["x".repeat(index + 1), random.pick(["hat", "top", "shoes"])]),
        ];
      },
    },
  ],
});
