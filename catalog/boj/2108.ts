import { defineProblem } from "tsjudge";
import { largest, sum, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "통계학",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [{ input: "5\n3\n-2\n3\n10\n-2", answer: "2\n3\n3\n12" }],
  input: (io) => io.rows(io.size(1, 499_999, { name: "N", odd: true }), () => io.int(-4000, 4000)),
  // N is odd, so the mean never ends in exactly a half.
  answer(values) {
    const sorted = Int16Array.from(values).sort();
    const counts = tally(sorted);
    const most = largest([...counts.values()]);
    const modes = [...counts.keys()].filter((value) => counts.get(value) === most);
    return [
      Math.round(sum(values) / values.length),
      sorted[(values.length - 1) / 2],
      modes[1] ?? modes[0],
      sorted.at(-1)! - sorted[0],
    ].map(String);
  },
  cases: [
    {
      en: "the mean rounds to 0 from below, and must not print as -0",
      ko: "음수인 평균을 반올림한 0을 -0으로 출력하면 안 됨",
      make: () => [3, 0, 0, -1],
    },
  ],
});
