import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

function areNeighbours(a: string, b: string): boolean {
  return [...a].filter((letter, place) => letter !== b[place]).length === 1;
}

export default defineProblem({
  title: "단어 변환",
  level: 3,
  samples: [
    { input: ["hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]], answer: 4 },
    { input: ["hit", "cog", ["hot", "dot", "dog", "lot", "log"]], answer: 0 },
  ],
  input(io) {
    const begin = io.json(() => io.word([3, 10], "a-z"));
    const target = io.json(() => io.word(begin.length, "a-z"));
    io.require(begin !== target, "begin and target are the same");
    const words = io.json(() => io.rows([3, 50], () => io.word(begin.length, "a-z", { distinct: true })));
    return { begin, target, words };
  },
  // A breadth-first search, in which the map of steps is the queue.
  answer({ begin, target, words }) {
    const steps = new Map([[begin, 0]]);
    for (const [word, count] of steps)
      for (const next of words) if (!steps.has(next) && areNeighbours(word, next)) steps.set(next, count + 1);
    return steps.get(target) ?? 0;
  },
  cases: [
    {
      en: "words that are linked by single changes",
      ko: "한 글자씩 바꿔 이어지는 단어",
      make: (random) => {
        const words = [random.string(random.size(3, 10, 4), "abc")];
        // Each new word is one change from a recent one, which makes long routes with few branches.
        for (let count = random.size(3, 50); count > 0; count--) {
          const letters = [...random.pick(words.slice(-2))];
          const place = random.int(0, letters.length - 1);
          const changes = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) =>
            letters.with(place, letter).join(""),
          );
          const fresh = changes.find((word) => !words.includes(word));
          if (fresh) words.push(fresh);
        }
        const [begin, ...others] = words;
        return [begin, random.pick(others.toReversed()), shuffled(random, others)];
      },
    },
    {
      en: "the target is in the list but out of reach",
      ko: "target이 목록에 있지만 변환할 수 없음",
      make: () => ["aaa", "ccc", ["aab", "abb", "ccc"]],
    },
  ],
});
