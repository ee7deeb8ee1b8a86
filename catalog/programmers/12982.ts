import { defineProblem } from "tsjudge";
import { ascending, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "예산",
  level: 1,
  samples: [
    { input: [[1, 3, 2, 5, 4], 9], answer: 3 },
    { input: [[2, 2, 3, 3], 10], answer: 4 },
  ],
  input(io) {
    const d = io.json(() => io.ints([1, 100], 1, 100_000));
    const budget = io.json(() => io.int(1, 10_000_000));
    return { d, budget };
  },
  // Pays the smallest requests first.
  answer({ d, budget }) {
    let spent = 0;
    return ascending(d).filter((request) => (spent += request) <= budget).length;
  },
  cases: [
    {
      en: "the budget is just enough for some, or one short",
      ko: "예산이 딱 맞거나 1원 모자람",
      make(random) {
        const requests = random.ints(random.size(2, 100), 2, 100_000);
        const cost = sum(ascending(requests).slice(0, random.int(1, requests.length)));
        return [requests, cost - random.int(0, 1)];
      },
    },
  ],
});
