import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "Four Squares",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 512,
  examples: [
    { input: "12", answer: "3" },
    { input: "7", answer: "4" },
  ],
  input: (io) => io.size(1, 50_000, { name: "n", small: 200 }),
  // Tries one square and two. Of the rest, only 4^a (8b + 7) needs four, by Legendre's theorem.
  answer(n) {
    if (Number.isInteger(Math.sqrt(n))) return 1;
    for (let root = 1; root * root < n; root++) if (Number.isInteger(Math.sqrt(n - root * root))) return 2;
    let rest = n;
    while (rest % 4 === 0) rest /= 4;
    return rest % 8 === 7 ? 4 : 3;
  },
});
