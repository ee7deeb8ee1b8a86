import { defineProblem } from "tsjudge";
import { smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "디스크 컨트롤러",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 3],
          [1, 9],
          [3, 5],
        ],
      ],
      answer: 8,
    },
  ],
  input: (io) => ({ jobs: io.json(() => io.rows([1, 500], () => [io.int(0, 1000), io.int(1, 1000)])) }),
  // With the jobs in order of priority, runs the first one that has been requested.
  answer({ jobs }) {
    const left = jobs.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    let now = 0;
    let total = 0;
    while (left.length > 0) {
      now = Math.max(now, smallest(left.map(([requested]) => requested)));
      const next = left.findIndex(([requested]) => requested <= now);
      const [[requested, length]] = left.splice(next, 1);
      now += length;
      total += now - requested;
    }
    return Math.floor(total / jobs.length);
  },
  cases: [
    {
      en: "short jobs, with idle time between some",
      ko: "짧은 작업들 사이에 디스크가 쉬는 구간이 있음",
      make(random) {
        const count = random.size(2, 200);
        return [random.array(count, () => [random.int(0, 5 * count), random.int(1, 9)])];
      },
    },
  ],
});
