import { defineProblem } from "tsjudge";
import { firstTrue } from "../../problems/lib/search/binary-search.ts";
import { sum } from "../shared/lists.ts";

const LONGEST = 2 ** 31 - 1;

export default defineProblem({
  title: "랜선 자르기",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "3 4\n10\n7\n1", answer: "3" }],
  input(io) {
    const k = io.size(1, 10_000, { name: "K" });
    const needed = io.int(k, 1_000_000);
    const cables = io.rows(k, () => io.int(1, LONGEST));
    io.require(sum(cables) >= needed, "the cables cannot make N pieces");
    return { needed, cables };
  },
  // A binary search for the first length that gives too few pieces.
  answer: ({ needed, cables }) =>
    firstTrue(1, LONGEST + 1, (length) => sum(cables.map((cable) => Math.floor(cable / length))) < needed) -
    1,
  cases: [
    {
      en: "the shortest cable is not used",
      ko: "가장 짧은 랜선을 쓰지 않는 편이 나음",
      make: () => ["2 2", 1, 100],
    },
    {
      en: "the longest cable is used whole",
      ko: "가장 긴 랜선을 자르지 않고 그대로 씀",
      make: () => ["1 1", LONGEST],
    },
  ],
});
