import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "도키도키 간식드리미",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "4\n3 1 2 4", answer: "Nice" },
    { input: "3\n2 3 1", answer: "Sad" },
  ],
  input(io) {
    const n = io.size(1, 1000, { name: "N", small: 7 });
    io.endLine();
    return io.shuffled(listOf(n, (index) => index + 1));
  },
  // Everyone steps aside onto a stack, and leaves it as soon as their turn comes.
  answer(tickets) {
    const aside: number[] = [];
    let turn = 1;
    for (const ticket of tickets) for (aside.push(ticket); aside.at(-1) === turn; turn++) aside.pop();
    return aside.length === 0 ? "Nice" : "Sad";
  },
  cases: [
    {
      en: "the side line fills and empties several times",
      ko: "옆 공간을 여러 번 채웠다 비움",
      make(random) {
        const line = (first: number, last: number): number[] => {
          if (first > last) return [];
          const front = random.int(first, last);
          return [front, ...line(first, front - 1), ...line(front + 1, last)];
        };
        const n = random.size(1, 1000);
        return [n, line(1, n)];
      },
    },
  ],
});
