import { defineProblem } from "tsjudge";
import { firstTrue } from "../../problems/lib/search/binary-search.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "징검다리 건너기",
  level: 3,
  efficiency: true,
  samples: [{ input: [[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3], answer: 3 }],
  input(io) {
    const stones = io.json(() => io.ints([1, 200_000], 1, 200_000_000));
    return { stones, k: io.json(() => io.int(1, stones.length)) };
  },
  // Searches for the fewest friends after whom k stones in a row are gone.
  answer: ({ stones, k }) =>
    firstTrue(1, 200_000_001, (friends) => {
      let gone = 0;
      for (const stone of stones) {
        gone = stone <= friends ? gone + 1 : 0;
        if (gone === k) return true;
      }
      return false;
    }),
  cases: [
    {
      en: "falling numbers and a jump of half the stream",
      ko: "내림차순 디딤돌에 k가 길이의 절반",
      make: () => [listOf(200_000, (index) => 200_000 - index), 100_000],
    },
  ],
});
