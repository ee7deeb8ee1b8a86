import { defineProblem } from "tsjudge";
import { binomial } from "../../problems/lib/numbers/binomials.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "다리 놓기",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 128,
  examples: [{ input: "3\n1 1\n2 4\n3 5", answer: "1\n6\n10" }],
  input(io) {
    // The statement does not bound T. This is enough for every pair.
    const tests = io.size(1, 435, { name: "T", small: 3 });
    return io.rows(tests, () => {
      const n = io.int(1, 29);
      return { n, m: io.int(n, 29) };
    });
  },
  // Choosing the eastern sites fixes the bridges.
  answer: (tests) => tests.map(({ n, m }) => binomial(m, n)),
  cases: [
    {
      en: "every pair of N and M, where factorials lose precision",
      ko: "팩토리얼의 오차가 드러나는 모든 N, M 쌍",
      make: () => [435, ...listOf(29, (east) => listOf(east + 1, (west) => [west + 1, east + 1])).flat()],
    },
  ],
});
