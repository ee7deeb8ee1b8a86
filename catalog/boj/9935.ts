import { defineProblem } from "tsjudge";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export default defineProblem({
  title: "문자열 폭발",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "xaabbya\nab", answer: "xya" },
    { input: "1122\n12", answer: "FRULA" },
  ],
  input(io) {
    const text = io.word([1, 1_000_000], LETTERS);
    io.endLine();
    const bomb = io.built(
      (random) =>
        random
          .distinct(random.size(1, 36, 3), 0, LETTERS.length - 1)
          .map((place) => LETTERS[place])
          .join(""),
      (word) => /^[a-z\d]{1,36}$/i.test(word) && new Set(word).size === word.length,
    );
    return { text, bomb };
  },
  // Stack the letters, and drop the bomb whenever it is on top.
  answer({ text, bomb }) {
    const kept: string[] = [];
    const backwards = [...bomb].reverse();
    for (const letter of text) {
      kept.push(letter);
      if (backwards.every((wanted, depth) => kept[kept.length - 1 - depth] === wanted))
        kept.length -= bomb.length;
    }
    return kept.join("") || "FRULA";
  },
  cases: [
    {
      en: "bombs inside bombs, deeply nested",
      ko: "폭발 문자열이 깊게 중첩됨",
      make(random) {
        const depth = random.size(1, 500_000);
        return ["a".repeat(depth) + "b".repeat(depth), "ab"];
      },
    },
    {
      en: "whole and broken bombs inside one another",
      ko: "온전한 폭발 문자열과 그 조각이 서로 끼어 있음",
      make(random) {
        const bomb = random.pick(["a", "ab", "a1B", "abcd"]);
        let text = "";
        random.array(random.size(1, 200), () => {
          const place = random.int(0, text.length);
          text =
            text.slice(0, place) + random.pick([bomb, bomb, random.pick(`${bomb}x`)]) + text.slice(place);
        });
        return [text, bomb];
      },
    },
  ],
});
