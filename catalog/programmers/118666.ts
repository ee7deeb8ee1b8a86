import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "성격 유형 검사하기",
  level: 1,
  samples: [
    {
      input: [
        ["AN", "CF", "MJ", "RT", "NA"],
        [5, 3, 2, 7, 5],
      ],
      answer: "TCMA",
    },
    {
      input: [
        ["TR", "RT", "TR"],
        [7, 1, 3],
      ],
      answer: "RCJA",
    },
  ],
  input(io) {
    const survey = io.json(() =>
      io.rows([1, 1000], () => io.oneOf(["RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"])),
    );
    const choices = io.json(() => io.ints(survey.length, 1, 7));
    return { survey, choices };
  },
  // Each question's second type gains the choice less 4, which may be a loss. Ties go to the earlier letter.
  answer({ survey, choices }) {
    const score = (type: string): number =>
      sum(survey.map((pair, index) => (pair[1] === type ? choices[index] - 4 : 0)));
    return ["RT", "CF", "JM", "AN"]
      .map(([early, late]) => (score(early) >= score(late) ? early : late))
      .join("");
  },
});
