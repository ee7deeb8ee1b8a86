import { defineProblem } from "tsjudge";

const MODULUS = 1_000_000_007;

export default defineProblem({
  title: "3 x n 타일링",
  level: 2,
  efficiency: true,
  samples: [{ input: [4], answer: 11 }],
  input: (io) => ({ n: io.json(() => io.size(1, 5000, { name: "n", small: 50 })) }),
  // Counts the floors that end flush, and those that lack one given corner of their last column.
  answer({ n }) {
    const flush = [1, 0];
    const notched = [0, 1];
    for (let width = 2; width <= n; width++) {
      flush.push((flush[width - 2] + 2 * notched[width - 1]) % MODULUS);
      notched.push((flush[width - 1] + notched[width - 2]) % MODULUS);
    }
    return flush[n];
  },
});
