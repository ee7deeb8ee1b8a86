import { defineProblem } from "tsjudge";

/** Backwards from the goal: halve it where it is even, and else step to either side. */
function seconds(from: number, to: number): number {
  if (to <= from || to === 1) return Math.abs(from - to);
  if (to % 2 === 0) return Math.min(to - from, 1 + seconds(from, to / 2));
  return 1 + Math.min(seconds(from, to - 1), seconds(from, to + 1));
}

export default defineProblem({
  title: "숨바꼭질",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "4 15", answer: "3" },
    { input: "7 2", answer: "5" },
  ],
  input: (io) => ({
    n: io.size(0, 100_000, { name: "N", small: 20 }),
    k: io.size(0, 100_000, { name: "K", small: 100 }),
  }),
  answer: ({ n, k }) => seconds(n, k),
  cases: [
    { en: "both are already at one point", ko: "처음부터 같은 위치에 있음", make: () => [[5, 5]] },
    { en: "from 0 to the far end", ko: "0에서 반대쪽 끝까지", make: () => [[0, 100_000]] },
    {
      en: "from the far end back to 0, only by walking",
      ko: "반대쪽 끝에서 0까지 걸어서만 이동",
      make: () => [[100_000, 0]],
    },
  ],
});
