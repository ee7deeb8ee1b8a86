import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "[3차] 압축",
  level: 2,
  samples: [
    { input: ["KAKAO"], answer: [11, 1, 27, 15] },
    {
      input: ["TOBEORNOTTOBEORTOBEORNOT"],
      answer: [20, 15, 2, 5, 15, 18, 14, 15, 20, 27, 29, 31, 36, 30, 32, 34],
    },
    { input: ["ABABABABABABABAB"], answer: [1, 2, 27, 29, 28, 31, 30] },
  ],
  input: (io) => ({ msg: io.json(() => io.word([1, 1000], "A-Z")) }),
  // Grows the current word while the dictionary has it.
  answer({ msg }) {
    const dictionary = new Map([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index) => [letter, index + 1]));
    const codes: number[] = [];
    let word = "";
    for (const letter of msg) {
      if (!dictionary.has(word + letter)) {
        codes.push(dictionary.get(word)!);
        dictionary.set(word + letter, dictionary.size + 1);
        word = "";
      }
      word += letter;
    }
    return [...codes, dictionary.get(word)!];
  },
});
