import { defineProblem } from "tsjudge";

/** Subtracting is only of use to reach the nearest multiple of 2 or of 3. */
function fewestSteps(n: number): number {
  if (n <= 3) return n === 1 ? 0 : 1;
  return 1 + Math.min((n % 2) + fewestSteps(Math.floor(n / 2)), (n % 3) + fewestSteps(Math.floor(n / 3)));
}

export default defineProblem({
  title: "1로 만들기",
  level: "Silver",
  timeLimitMs: 150,
  memoryLimitMb: 128,
  examples: [
    { input: "2", answer: "1" },
    { input: "10", answer: "3" },
  ],
  input: (io) => io.size(1, 1_000_000, { name: "N", small: 200 }),
  answer: fewestSteps,
  cases: [
    { en: "a multiple of 6 that is better halved", ko: "2로 나누는 편이 나은 6의 배수", make: () => [642] },
  ],
});
