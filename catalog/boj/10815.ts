import { defineProblem } from "tsjudge";

const MOST = 10_000_000;

export default defineProblem({
  title: "숫자 카드",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [{ input: "5\n6 3 2 10 -10\n8\n10 9 -5 2 3 4 5 -10", answer: "1 0 0 1 1 0 0 1" }],
  input(io) {
    const n = io.size(1, 500_000, { name: "N" });
    io.endLine();
    const cards = io.distinct(n, -MOST, MOST);
    io.endLine();
    const m = io.size(1, 500_000, { name: "M" });
    io.endLine();
    return { cards, asked: io.ints(m, -MOST, MOST) };
  },
  answer({ cards, asked }) {
    const held = new Set(cards);
    return asked.map((value) => Number(held.has(value))).join(" ");
  },
  cases: [
    {
      en: "every card is asked for",
      ko: "가진 카드를 모두 물어봄",
      make(random) {
        const cards = random.distinct(random.size(1, 1000), -MOST, MOST);
        return [cards.length, cards, cards.length, cards.toReversed()];
      },
    },
  ],
});
