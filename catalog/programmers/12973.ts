import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

export default defineProblem({
  title: "짝지어 제거하기",
  level: 2,
  efficiency: true,
  samples: [
    { input: ["baabaa"], answer: 1 },
    { input: ["cdcd"], answer: 0 },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 1_000_000], "a-z")) }),
  // A letter cancels its twin on top of a stack.
  answer({ s }) {
    const left: string[] = [];
    for (const letter of s)
      if (left.at(-1) === letter) left.pop();
      else left.push(letter);
    return left.length === 0 ? 1 : 0;
  },
  cases: [
    {
      en: "pairs vanish from the middle outwards",
      ko: "가운데부터 차례로 제거되는 문자열",
      make: (random) => {
        const half = random.string(random.size(1, 500_000));
        return [half + [...half].toReversed().join("")];
      },
    },
    {
      en: "every letter occurs an even number of times",
      ko: "모든 문자가 짝수 번 나옴",
      make: (random) => [
        shuffled(random, [...random.string(random.size(1, 1000, 4), "abc").repeat(2)]).join(""),
      ],
    },
  ],
});
