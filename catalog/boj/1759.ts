import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";

function vowelsIn(letters: string[]): number {
  return letters.filter((letter) => "aeiou".includes(letter)).length;
}

export default defineProblem({
  title: "암호 만들기",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    {
      input: "4 6\na t c i s w",
      answer: "acis\nacit\naciw\nacst\nacsw\nactw\naist\naisw\naitw\nastw\ncist\ncisw\ncitw\nistw",
    },
  ],
  input(io) {
    const length = io.size(3, 15, { name: "L", small: 6 });
    const count = io.size(length, 15, { name: "C", small: 9 });
    io.endLine();
    const letters = io.shuffled("abcdefghijklmnopqrstuvwxyz".split(""), count);
    // The statement has a password made of these letters.
    io.require(vowelsIn(letters) >= 1 && count - vowelsIn(letters) >= 2, "no password is possible");
    return { length, letters };
  },
  // Combinations of the sorted letters come in dictionary order.
  answer: ({ length, letters }) =>
    [...combinations(letters.toSorted(), length)]
      .filter((word) => vowelsIn(word) >= 1 && length - vowelsIn(word) >= 2)
      .map((word) => word.join("")),
  cases: [
    {
      en: "all five vowels and only two consonants",
      ko: "모음 다섯 개와 자음 두 개",
      make: () => ["4 7", "u z o i b e a"],
    },
  ],
});
