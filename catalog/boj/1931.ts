import { defineProblem } from "tsjudge";

const LAST_TIME = 2 ** 31 - 1;

export default defineProblem({
  title: "회의실 배정",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "4\n3 3\n1 3\n2 5\n3 4", answer: "3" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "N" });
    return io.rows(n, () => {
      const start = io.int(0, LAST_TIME);
      return { start, end: io.int(start, LAST_TIME) };
    });
  },
  // Take the meeting that ends first; of those that end together, the one that starts first.
  answer(meetings) {
    let [held, freeAt] = [0, 0];
    for (const { start, end } of meetings.toSorted((a, b) => a.end - b.end || a.start - b.start))
      if (start >= freeAt) [held, freeAt] = [held + 1, end];
    return held;
  },
  cases: [
    {
      en: "a meeting of no length at the end of another",
      ko: "다른 회의가 끝나는 시각에 시작하자마자 끝나는 회의",
      make: () => [2, [2, 2], [1, 2]],
    },
    {
      en: "short meetings that touch and overlap",
      ko: "맞닿거나 겹치는 짧은 회의들",
      make(random) {
        const n = random.size(1, 100_000);
        return [n, ...random.ints(n, 0, n).map((start) => [start, start + random.int(0, 3)])];
      },
    },
  ],
});
