import { defineProblem } from "tsjudge";
import { ascending, listOf, sum } from "../shared/lists.ts";

/** Two pointers find each stretch that adds up to k, from left to right. */
function shortestStretch(sequence: number[], k: number): number[] | undefined {
  let best: number[] | undefined;
  for (let first = 0, last = 0, total = 0; last < sequence.length; last++) {
    total += sequence[last];
    while (total > k) total -= sequence[first++];
    if (total === k && (!best || last - first < best[1] - best[0])) best = [first, last];
  }
  return best;
}

export default defineProblem({
  title: "연속된 부분 수열의 합",
  level: 2,
  samples: [
    { input: [[1, 2, 3, 4, 5], 7], answer: [2, 3] },
    { input: [[1, 1, 1, 2, 3, 4, 5], 5], answer: [6, 6] },
    { input: [[2, 2, 2, 2, 2], 6], answer: [0, 2] },
  ],
  input(io) {
    const sequence = io.json(() => io.ints([5, 1_000_000], 1, 1000, { sorted: true }));
    const k = io.json(() => io.int(5, 1_000_000_000));
    io.require(shortestStretch(sequence, k) !== undefined, "no stretch adds up to k");
    return { sequence, k };
  },
  random(random) {
    const sequence = ascending(random.ints(random.size(5, 1_000_000), 1, 1000));
    const length = random.int(1, sequence.length);
    const first = random.int(0, sequence.length - length);
    const k = sum(sequence.slice(first, first + length));
    return [sequence, k >= 5 ? k : sum(sequence)];
  },
  answer: ({ sequence, k }) => shortestStretch(sequence, k),
  cases: [
    {
      en: "long stretches of equal length tie",
      ko: "길이가 같은 긴 구간이 아주 많음",
      make: () => [listOf(1_000_000, () => 1), 500_000],
    },
  ],
});
