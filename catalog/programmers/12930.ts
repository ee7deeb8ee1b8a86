import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "이상한 문자 만들기",
  level: 1,
  samples: [{ input: ["try hello world"], answer: "TrY HeLlO WoRlD" }],
  // The statement gives no bound on the length, so this is a modest one.
  input: (io) => ({
    s: io.json(() =>
      io.built(
        (random) => random.string(random.size(1, 1000), "abz ABZ"),
        (s) => /^[a-zA-Z ]{1,1000}$/.test(s) && s.trim() !== "",
      ),
    ),
  }),
  // Counts letters afresh in each word, and keeps every space.
  answer: ({ s }) =>
    s.replace(/\S+/g, (word) =>
      [...word]
        .map((letter, index) => (index % 2 === 0 ? letter.toUpperCase() : letter.toLowerCase()))
        .join(""),
    ),
  cases: [{ en: "several spaces in a row", ko: "연속된 공백", make: () => ["abc  DEF   gh"] }],
});
