import { defineProblem } from "tsjudge";
import { largest, sum } from "../shared/lists.ts";

function timeAt(level: number, diffs: number[], times: number[]): number {
  let total = times[0];
  for (let puzzle = 1; puzzle < times.length; puzzle++)
    total += times[puzzle] + Math.max(0, diffs[puzzle] - level) * (times[puzzle] + times[puzzle - 1]);
  return total;
}

export default defineProblem({
  title: "[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지",
  level: 2,
  samples: [
    { input: [[1, 5, 3], [2, 4, 7], 30], answer: 3 },
    { input: [[1, 4, 4, 2], [6, 3, 8, 2], 59], answer: 2 },
    { input: [[1, 328, 467, 209, 54], [2, 7, 1, 4, 3], 1723], answer: 294 },
    { input: [[1, 99999, 100000, 99995], [9999, 9001, 9999, 9001], 3456789012], answer: 39354 },
  ],
  input(io) {
    const diffs = io.json(() => io.rows([1, 300_000], (puzzle) => io.int(1, puzzle === 0 ? 1 : 100_000)));
    const times = io.json(() => io.ints(diffs.length, 1, 10_000));
    const limit = io.json(() => io.int(sum(times), 1e15));
    return { diffs, times, limit };
  },
  // Binary search on the level.
  answer({ diffs, times, limit }) {
    let [low, high] = [1, largest(diffs)];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (timeAt(middle, diffs, times) <= limit) high = middle;
      else low = middle + 1;
    }
    return low;
  },
  cases: [
    {
      en: "some level takes exactly the limit, or one more",
      ko: "어떤 숙련도의 소요 시간이 제한과 같거나 1만큼 큼",
      make(random) {
        const diffs = [1, ...random.ints(random.size(1, 299_999), 1, 100_000)];
        const times = random.ints(diffs.length, 1, 10_000);
        const time = timeAt(random.int(1, largest(diffs)), diffs, times);
        return [diffs, times, Math.max(sum(times), time - random.int(0, 1))];
      },
    },
  ],
});
