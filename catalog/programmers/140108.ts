import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "문자열 나누기",
  level: 1,
  samples: [
    { input: ["banana"], answer: 3 },
    { input: ["abracadabra"], answer: 6 },
    { input: ["aaabbaccccabba"], answer: 3 },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 10_000], "a-z")) }),
  // A new piece starts whenever the first letter's lead is back at zero.
  answer({ s }) {
    let [pieces, lead, first] = [0, 0, ""];
    for (const letter of s) {
      if (lead === 0) [pieces, first] = [pieces + 1, letter];
      lead += letter === first ? 1 : -1;
    }
    return pieces;
  },
});
