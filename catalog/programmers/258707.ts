import { defineProblem, type Random } from "tsjudge";
import { ascending } from "../shared/lists.ts";

function isDeck(cards: number[], coin: number): boolean {
  const n = cards.length;
  return (
    n % 6 === 0 &&
    n >= Math.max(6, coin) &&
    n < 1000 &&
    ascending(cards).every((card, index) => card === index + 1)
  );
}

export default defineProblem({
  title: "n + 1 카드게임",
  level: 3,
  samples: [
    { input: [4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4]], answer: 5 },
    { input: [3, [1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12]], answer: 2 },
    { input: [2, [5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7]], answer: 4 },
    { input: [10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]], answer: 1 },
  ],
  input(io) {
    const coin = io.json(() => io.size(0, 996, { name: "coin", small: 12 }));
    const shuffle = (random: Random): number[] =>
      random.permutation(6 * random.size(Math.max(1, Math.ceil(coin / 6)), 166, 4));
    return { coin, cards: io.json(() => io.built(shuffle, (cards) => isDeck(cards, coin))) };
  },
  // A drawn card can be paid for when it is played, so each round plays the cheapest pair seen so far.
  answer({ coin, cards }) {
    const hand = cards.length / 3;
    let pairs = cards.flatMap((card, last) => {
      const first = cards.indexOf(cards.length + 1 - card);
      return first < last ? [{ last, cost: Number(first >= hand) + Number(last >= hand) }] : [];
    });
    pairs.sort((a, b) => a.cost - b.cost);
    let [round, coins] = [1, coin];
    for (; round <= hand; round++) {
      const played = pairs.find(({ last }) => last < hand + 2 * round);
      if (!played || played.cost > coins) break;
      coins -= played.cost;
      pairs = pairs.filter((pair) => pair !== played);
    }
    return round;
  },
});
