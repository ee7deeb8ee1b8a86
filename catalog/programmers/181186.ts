import { defineProblem } from "tsjudge";

const MODULUS = 1_000_000_007;

export default defineProblem({
  title: "아방가르드 타일링",
  level: 3,
  samples: [
    { input: [2], answer: 3 },
    { input: [3], answer: 10 },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 100_000, { name: "n", small: 40 })) }),
  // Blocks that no vertical line splits number 1, 2 and 5 for widths 1 to 3, and then 2, 2 and 4 over and over.
  // Subtracting the count for three columns fewer cancels that tail.
  answer({ n }) {
    const ways = [1, 1, 3, 10, 23, 62];
    for (let width = 6; width <= n; width++) {
      const added = ways[width - 1] + 2 * ways[width - 2] + 6 * ways[width - 3] + ways[width - 4];
      ways.push((added - ways[width - 6] + MODULUS) % MODULUS);
    }
    return ways[n];
  },
});
