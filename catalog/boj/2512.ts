import { defineProblem } from "tsjudge";
import { ascending, largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "예산",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "3\n2 9 7\n13", answer: "5" },
    { input: "3\n2 9 7\n100", answer: "9" },
  ],
  input(io) {
    const n = io.size(3, 10_000, { name: "N" });
    io.endLine();
    const requests = io.ints(n, 1, 100_000);
    io.endLine();
    return { requests, budget: io.int(n, 1e9) };
  },
  // Grant the smallest requests while an even share of what is left covers them.
  answer({ requests, budget }) {
    let left = budget;
    for (const [granted, request] of ascending(requests).entries()) {
      const share = Math.floor(left / (requests.length - granted));
      if (share < request) return share;
      left -= request;
    }
    return largest(requests);
  },
  cases: [
    {
      en: "the budget does not exceed the requests",
      ko: "총 예산이 요청의 합 이하",
      make(random) {
        const requests = random.ints(random.size(3, 10_000), 1, 100_000);
        return [requests.length, requests, random.int(requests.length, sum(requests))];
      },
    },
  ],
});
