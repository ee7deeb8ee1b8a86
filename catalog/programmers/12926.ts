import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "시저 암호",
  level: 1,
  samples: [
    { input: ["AB", 1], answer: "BC" },
    { input: ["z", 1], answer: "a" },
    { input: ["a B z", 4], answer: "e F d" },
  ],
  input(io) {
    const s = io.json(() => io.word([1, 8000], "a-zA-Z "));
    const n = io.json(() => io.int(1, 25));
    return { s, n };
  },
  // Each letter moves round the alphabet of its own case.
  answer: ({ s, n }) =>
    s.replace(/[a-z]/gi, (letter) => {
      const first = (letter < "a" ? "A" : "a").charCodeAt(0);
      return String.fromCharCode(first + ((letter.charCodeAt(0) - first + n) % 26));
    }),
  cases: [
    { en: "several spaces in a row", ko: "연속된 공백", make: () => ["a  Z", 1] },
    {
      en: "every letter, moved the furthest",
      ko: "모든 알파벳을 25칸 밀기",
      make: () => ["abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ", 25],
    },
  ],
});
