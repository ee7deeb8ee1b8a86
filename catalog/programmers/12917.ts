import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";

export default defineProblem({
  title: "문자열 내림차순으로 배치하기",
  level: 1,
  samples: [{ input: ["Zbcdefg"], answer: "gfedcbZ" }],
  // The statement gives no bound on the length, so this is a modest one.
  input: (io) => ({ s: io.json(() => io.word([1, 1000], "a-zA-Z")) }),
  // Character codes already put capitals below small letters.
  answer: ({ s }) => [...s].toSorted((a, b) => byText(b, a)).join(""),
});
