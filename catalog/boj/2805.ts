import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "나무 자르기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4 7\n20 15 10 17", answer: "15" }],
  input(io) {
    const n = io.size(1, 1_000_000, { name: "N" });
    const needed = io.int(1, 2_000_000_000);
    io.endLine();
    const trees = io.ints(n, 0, 1_000_000_000);
    io.require(sum(trees) >= needed, "the trees are not enough");
    return { needed, trees };
  },
  // For each k, cutting the k tallest allows some height. The best of those is the answer.
  answer({ needed, trees }) {
    let [total, count, best] = [0, 0, 0];
    for (const tree of Int32Array.from(trees).toSorted().toReversed()) {
      total += tree;
      best = Math.max(best, Math.floor((total - needed) / ++count));
    }
    return best;
  },
  cases: [
    { en: "all the wood is needed", ko: "나무를 전부 잘라야 함", make: () => ["2 5", "2 3"] },
    { en: "no height gives exactly M", ko: "정확히 M이 되는 높이가 없음", make: () => ["2 3", "5 5"] },
  ],
});
