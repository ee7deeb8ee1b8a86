import { defineProblem } from "tsjudge";

const MODULUS = 10_007;

export default defineProblem({
  title: "산 모양 타일링",
  level: 3,
  samples: [
    { input: [4, [1, 1, 0, 1]], answer: 149 },
    { input: [2, [0, 1]], answer: 11 },
    { input: [10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], answer: 7704 },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 100_000));
    const tops = io.json(() => io.ints(n, 0, 1));
    return { n, tops };
  },
  // Counts the tilings so far by whether a rhombus covers the last bottom triangle.
  answer({ tops }) {
    let [free, covered] = [1, 0];
    for (const top of tops)
      [free, covered] = [(free * (2 + top) + covered * (1 + top)) % MODULUS, (free + covered) % MODULUS];
    return (free + covered) % MODULUS;
  },
});
