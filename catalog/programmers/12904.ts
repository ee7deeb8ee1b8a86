import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "가장 긴 팰린드롬",
  level: 3,
  efficiency: true,
  samples: [
    { input: ["abcdcba"], answer: 7 },
    { input: ["abacde"], answer: 3 },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 2500], "a-z")) }),
  // Grows outwards from every letter and every gap.
  answer({ s }) {
    let longest = 1;
    for (let middle = 0; middle < 2 * s.length - 1; middle++) {
      let [left, right] = [Math.floor(middle / 2), Math.ceil(middle / 2)];
      for (; left >= 0 && s[left] === s[right]; left--) right++;
      longest = Math.max(longest, right - left - 1);
    }
    return longest;
  },
});
