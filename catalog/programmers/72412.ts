import { defineProblem } from "tsjudge";
import { lowerBound } from "../../problems/lib/search/binary-search.ts";

const FIELDS = [
  ["cpp", "java", "python"],
  ["backend", "frontend"],
  ["junior", "senior"],
  ["chicken", "pizza"],
];

export default defineProblem({
  title: "순위 검색",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [
          "java backend junior pizza 150",
          "python frontend senior chicken 210",
          "python frontend senior chicken 150",
          "cpp backend senior pizza 260",
          "java backend junior chicken 80",
          "python backend senior chicken 50",
        ],
        [
          "java and backend and junior and pizza 100",
          "python and frontend and senior and chicken 200",
          "cpp and - and senior and pizza 250",
          "- and backend and senior and - 150",
          "- and - and - and chicken 100",
          "- and - and - and - 150",
        ],
      ],
      answer: [1, 1, 1, 1, 2, 4],
    },
  ],
  input(io) {
    const applicant = (): string[] => FIELDS.map((options) => io.oneOf(options));
    const condition = (): string[] =>
      FIELDS.map((options, field) => {
        if (field > 0) io.oneOf(["and"]);
        return io.oneOf(["-", ...options]);
      });
    const scored = (most: number, words: () => string[]): { words: string[]; score: number }[] =>
      io.json(() =>
        io.rows([1, most], () => io.joined(" ", () => ({ words: words(), score: io.int(1, 100_000) }))),
      );
    return { info: scored(50_000, applicant), query: scored(100_000, condition) };
  },
  // There are only 108 conditions. Keep each one's scores in order, and search them by halves.
  answer({ info, query }) {
    const ranked = info.toSorted((a, b) => a.score - b.score);
    const known = new Map<string, number[]>();
    return query.map(({ words, score }) => {
      const key = words.join();
      const scores =
        known.get(key) ??
        ranked
          .filter((applicant) =>
            words.every((word, field) => word === "-" || word === applicant.words[field]),
          )
          .map((applicant) => applicant.score);
      known.set(key, scores);
      return scores.length - lowerBound(scores, score);
    });
  },
});
