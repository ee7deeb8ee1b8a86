import { defineProblem } from "tsjudge";
import { byText, listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "서로 다른 부분 문자열의 개수",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "abab", answer: "7" }],
  input: (io) => io.word([1, 1000, "S"], "a-z"),
  // In sorted order, each suffix adds the prefixes that it does not share with the one before.
  answer(text) {
    const suffixes = listOf(text.length, (start) => text.slice(start)).sort(byText);
    return sum(
      suffixes.map((suffix, rank) => {
        let shared = 0;
        while (rank > 0 && suffix[shared] === suffixes[rank - 1][shared]) shared++;
        return suffix.length - shared;
      }),
    );
  },
});
