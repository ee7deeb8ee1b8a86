import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "그룹 단어 체커",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "3\ntoot\nbell\nx", answer: "2" }],
  input: (io) => io.rows(io.size(1, 100, { name: "N" }), () => io.word([1, 100], "a-z", { distinct: true })),
  // A group word has as many runs as it has different letters.
  answer: (words) => words.filter((word) => word.match(/(.)\1*/g)!.length === new Set(word).size).length,
  cases: [
    {
      en: "long runs of few letters",
      ko: "같은 글자가 길게 이어지는 단어",
      make: (random) => [
        1,
        random.array(random.size(1, 25, 4), () => random.pick("abz").repeat(random.int(1, 4))).join(""),
      ],
    },
  ],
});
