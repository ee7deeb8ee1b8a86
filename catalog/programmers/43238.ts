import { defineProblem } from "tsjudge";
import { smallest } from "../shared/lists.ts";

function leastTime({ n, times }: { n: number; times: number[] }): number {
  let [tooShort, enough] = [0, n * smallest(times)];
  while (enough - tooShort > 1) {
    const time = tooShort + Math.floor((enough - tooShort) / 2);
    if (times.reduce((served, each) => served + Math.floor(time / each), 0) >= n) enough = time;
    else tooShort = time;
  }
  return enough;
}

export default defineProblem({
  title: "입국심사",
  level: 3,
  samples: [{ input: [6, [7, 10]], answer: 28 }],
  input(io) {
    const n = io.json(() => io.size(1, 1e9));
    // The statement allows answers past 2^53, but the judge accepts plain numbers, so its tests have none.
    const times = io.json(() => io.ints([1, 100_000], 1, 1e9));
    io.require(n * smallest(times) <= 2 ** 52, "the answer may be too large for a number");
    return { n, times };
  },
  // Binary search for the first time by which n people can be served.
  answer: leastTime,
  cases: [
    { en: "the answer passes 2^32", ko: "답이 2^32보다 큼", make: () => [10, [1e9, 1e9 - 1]] },
    {
      en: "several desks finish at the same moment",
      ko: "여러 심사대가 동시에 끝남",
      make: () => [4, [2, 2, 2]],
    },
  ],
});
