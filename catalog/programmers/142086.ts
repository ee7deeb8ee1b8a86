import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "가장 가까운 같은 글자",
  level: 1,
  samples: [
    { input: ["banana"], answer: [-1, -1, -1, 2, 2, 2] },
    { input: ["foobar"], answer: [-1, -1, 1, -1, -1, -1] },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 10_000], "a-z")) }),
  answer: ({ s }) =>
    Array.from(s, (letter, place) => {
      const before = s.slice(0, place).lastIndexOf(letter);
      return before < 0 ? -1 : place - before;
    }),
});
