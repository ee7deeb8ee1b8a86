import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

/** How many words start with a given prefix of 1, 2, … 5 letters. */
const WORDS_UNDER = [781, 156, 31, 6, 1];

export default defineProblem({
  title: "모음 사전",
  level: 2,
  samples: [
    { input: ["AAAAE"], answer: 6 },
    { input: ["AAAE"], answer: 10 },
    { input: ["I"], answer: 1563 },
    { input: ["EIO"], answer: 1189 },
  ],
  input: (io) => ({ word: io.json(() => io.word([1, 5], "AEIOU")) }),
  // Each letter passes over all the words under the vowels before it.
  answer: ({ word }) =>
    sum(Array.from(word, (vowel, place) => 1 + "AEIOU".indexOf(vowel) * WORDS_UNDER[place])),
});
