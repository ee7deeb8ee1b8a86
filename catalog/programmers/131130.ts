import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";
import { ascending, listOf, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "혼자 놀기의 달인",
  level: 2,
  samples: [{ input: [[8, 6, 3, 7, 2, 5, 1, 4]], answer: 12 }],
  input: (io) => ({ cards: io.json(() => io.shuffled(listOf(io.length(2, 100), (index) => index + 1))) }),
  // The product of the two longest cycles.
  answer({ cards }) {
    const groups = new UnionFind(cards.length);
    cards.forEach((card, box) => groups.union(box, card - 1));
    const sizes = ascending([...tally(cards.map((card) => groups.find(card - 1))).values()]);
    return sizes.at(-1)! * (sizes.at(-2) ?? 0);
  },
});
