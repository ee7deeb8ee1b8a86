import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

export default defineProblem({
  title: "숫자 카드 2",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [{ input: "10\n6 3 2 10 10 10 -10 -10 7 3\n8\n10 9 -5 2 3 4 5 -10", answer: "3 0 0 1 2 0 0 2" }],
  input(io) {
    const numbers = (name: string): number[] => {
      const count = io.size(1, 500_000, { name });
      io.endLine();
      const values = io.ints(count, -10_000_000, 10_000_000);
      io.endLine();
      return values;
    };
    return { cards: numbers("N"), queries: numbers("M") };
  },
  // Counts the cards once, and looks each number up.
  answer({ cards, queries }) {
    const counts = tally(cards);
    return queries.map((query) => counts.get(query) ?? 0).join(" ");
  },
});
