import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "영어 끝말잇기",
  level: 2,
  samples: [
    {
      input: [3, ["tank", "kick", "know", "wheel", "land", "dream", "mother", "robot", "tank"]],
      answer: [3, 3],
    },
    {
      input: [
        5,
        [
          "hello",
          "observe",
          "effect",
          "take",
          "either",
          "recognize",
          "encourage",
          "ensure",
          "establish",
          "hang",
          "gather",
          "refer",
          "reference",
          "estimate",
          "executive",
        ],
      ],
      answer: [0, 0],
    },
    { input: [2, ["hello", "one", "even", "never", "now", "world", "draw"]], answer: [1, 3] },
  ],
  input(io) {
    const n = io.json(() => io.int(2, 10));
    const words = io.json(() => io.rows([n, 100], () => io.word([2, 50], "a-z")));
    return { n, words };
  },
  // Finds the first word that repeats or does not follow on.
  answer({ n, words }) {
    const turn = words.findIndex(
      (word, index) => index > 0 && (words.indexOf(word) < index || word[0] !== words[index - 1].at(-1)),
    );
    return turn < 0 ? [0, 0] : [(turn % n) + 1, Math.floor(turn / n) + 1];
  },
  cases: [
    {
      en: "a chain that holds for several turns",
      ko: "여러 차례 이어지는 끝말잇기",
      make: (random) => {
        const n = random.size(2, 10, 4);
        const length = random.size(n, 100);
        const links = random.string(length + 1, "abc");
        const words = random.array(
          length,
          (index) => links[index] + random.string(random.int(0, 2), "abc") + links[index + 1],
        );
        if (random.pick([false, true])) words[random.int(1, length - 1)] = "za";
        return [n, words];
      },
    },
  ],
});
