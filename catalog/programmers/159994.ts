import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "카드 뭉치",
  level: 1,
  samples: [
    {
      input: [
        ["i", "drink", "water"],
        ["want", "to"],
        ["i", "want", "to", "drink", "water"],
      ],
      answer: "Yes",
    },
    {
      input: [
        ["i", "water", "drink"],
        ["want", "to"],
        ["i", "want", "to", "drink", "water"],
      ],
      answer: "No",
    },
  ],
  input(io) {
    const deck = (others: string[]): string[] =>
      io.rows([1, 10], () => {
        const word = io.word([1, 10], "a-z", { distinct: true });
        io.require(!others.includes(word), "a word is in both decks");
        return word;
      });
    const cards1 = io.json(() => deck([]));
    const cards2 = io.json(() => deck(cards1));
    const words = [...cards1, ...cards2];
    // The statement does not say that a word of the goal may come twice, so none does.
    const goal = io.json(() => io.shuffled(words, [2, words.length]));
    return { cards1, cards2, goal };
  },
  // The goal's words from each deck must be the top of that deck, in order.
  answer({ cards1, cards2, goal }) {
    const isFromTop = (deck: string[]): boolean =>
      goal.filter((word) => deck.includes(word)).every((word, index) => word === deck[index]);
    return isFromTop(cards1) && isFromTop(cards2) ? "Yes" : "No";
  },
  cases: [
    {
      en: "the goal can be made, with cards to spare",
      ko: "카드를 다 쓰지 않고도 만들 수 있는 목표",
      make(random) {
        const decks = ["abcdefghij", "klmnopqrst"].map((words) =>
          Array.from(words.slice(0, random.size(2, 10))),
        );
        const left = decks.map((deck) => [...deck]);
        const goal = random.array(random.int(2, decks.flat().length - 1), () =>
          random.pick(left.filter((deck) => deck.length > 0)).shift(),
        );
        return [...decks, goal];
      },
    },
    {
      en: "in order, but a card is skipped",
      ko: "순서는 맞지만 카드 한 장을 건너뜀",
      make: () => [["a", "b", "c"], ["d"], ["a", "d", "c"]],
    },
  ],
});
