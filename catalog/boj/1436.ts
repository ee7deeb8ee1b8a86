import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "영화감독 숌",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "4", answer: "3666" },
    { input: "8", answer: "6661" },
  ],
  input: (io) => io.size(1, 10_000, { name: "N", small: 40 }),
  // Tries every number in turn.
  answer(n) {
    let title = 0;
    for (let found = 0; found < n;) if (String(++title).includes("666")) found++;
    return title;
  },
  cases: [{ en: "two more digits follow the sixes", ko: "666 뒤에 두 자리가 더 붙는 수", make: () => [133] }],
});
