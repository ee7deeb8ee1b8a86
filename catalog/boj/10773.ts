import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

const MOST_SUM = 2 ** 31 - 1;

function totalOf(calls: number[]): number {
  const written: number[] = [];
  for (const call of calls)
    if (call === 0) written.pop();
    else written.push(call);
  return sum(written);
}

export default defineProblem({
  title: "제로",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "6\n2\n8\n5\n0\n0\n7", answer: "9" }],
  input(io) {
    let written = 0;
    const calls = io.rows(io.size(1, 100_000, { name: "K" }), () => {
      const call = io.int(written > 0 ? 0 : 1, 1_000_000);
      written += call === 0 ? -1 : 1;
      return call;
    });
    io.require(totalOf(calls) <= MOST_SUM, "the sum passes 2^31 - 1");
    return calls;
  },
  // Zeros would be rare among a million values.
  random(random) {
    const count = random.size(1, 100_000);
    const most = Math.min(1_000_000, Math.floor(MOST_SUM / count));
    let written = 0;
    const calls = random.array(count, () => {
      const erases = written > 0 && random.pick([false, true, false]);
      written += erases ? -1 : 1;
      return erases ? 0 : random.int(1, most);
    });
    return [count, ...calls];
  },
  answer: totalOf,
  cases: [
    {
      en: "everything is written first, and then erased",
      ko: "모두 적은 뒤에 전부 지움",
      make(random) {
        const values = random.ints(random.size(1, 50_000), 1, 1_000_000);
        return [2 * values.length, ...values, ...values.map(() => 0)];
      },
    },
  ],
});
