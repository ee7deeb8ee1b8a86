import { defineProblem } from "tsjudge";

function lettersBesides(text: string): string {
  return Array.from("abcdefghijklmnopqrstuvwxyz")
    .filter((letter) => !text.includes(letter))
    .join("");
}

export default defineProblem({
  title: "둘만의 암호",
  level: 1,
  samples: [{ input: ["aukks", "wbqd", 5], answer: "happy" }],
  input(io) {
    const s = io.json(() => io.word([5, 50], "a-z"));
    const unused = Array.from(lettersBesides(s));
    io.require(unused.length > 0, "s has every letter");
    // The statement does not say that a letter may come twice in skip, so none does.
    const skip = io.json(() => io.joined("", () => io.shuffled(unused, [1, 10]))).join("");
    const index = io.json(() => io.int(1, 20));
    return { s, skip, index };
  },
  // Moves round an alphabet that lacks the skipped letters.
  answer({ s, skip, index }) {
    const wheel = lettersBesides(skip);
    return s.replace(/./g, (letter) => wheel[(wheel.indexOf(letter) + index) % wheel.length]);
  },
  cases: [{ en: "a letter passes z twice", ko: "z를 두 번 넘어감", make: () => ["zzzzz", "abcdefghij", 20] }],
});
