import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "과일 장수",
  level: 1,
  samples: [
    { input: [3, 4, [1, 2, 3, 1, 2, 3, 1]], answer: 8 },
    { input: [4, 3, [4, 1, 2, 2, 4, 4, 4, 4, 1, 2, 4, 2]], answer: 33 },
  ],
  input(io) {
    const k = io.json(() => io.int(3, 9));
    const m = io.json(() => io.int(3, 10));
    const score = io.json(() => io.ints([7, 1_000_000], 1, k));
    return { k, m, score };
  },
  // Fills boxes from the best apples down, so every m-th apple sets a price.
  answer({ m, score }) {
    const apples = Uint8Array.from(score).toSorted();
    let profit = 0;
    for (let worst = apples.length - m; worst >= 0; worst -= m) profit += apples[worst] * m;
    return profit;
  },
});
