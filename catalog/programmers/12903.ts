import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "가운데 글자 가져오기",
  level: 1,
  samples: [
    { input: ["abcde"], answer: "c" },
    { input: ["qwer"], answer: "we" },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 100], "a-z")) }),
  answer: ({ s }) => s.slice(Math.floor((s.length - 1) / 2), Math.floor(s.length / 2) + 1),
});
