import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "후보키",
  level: 2,
  samples: [
    {
      input: [
        [
          ["100", "ryan", "music", "2"],
          ["200", "apeach", "math", "2"],
          ["300", "tube", "computer", "3"],
          ["400", "con", "computer", "4"],
          ["500", "muzi", "music", "3"],
          ["600", "apeach", "music", "2"],
        ],
      ],
      answer: 2,
    },
  ],
  input(io) {
    const relation = io.json(() => {
      const rows = io.length(1, 20, "rows");
      const columns = io.length(1, 8, "columns");
      return io.rows(rows, () => listOf(columns, () => io.word([1, 8], "a-z0-9")), { distinct: true });
    });
    return { relation };
  },
  // Sets of columns are bit masks, so each comes after its subsets.
  answer({ relation }) {
    const keys: number[] = [];
    for (let set = 1; set < 2 ** relation[0].length; set++) {
      if (keys.some((key) => (key & set) === key)) continue;
      const tuples = relation.map((row) => row.filter((_, column) => (set >> column) & 1).join(" "));
      if (new Set(tuples).size === relation.length) keys.push(set);
    }
    return keys.length;
  },
  cases: [
    {
      en: "keys need several columns",
      ko: "여러 속성을 묶어야 하는 후보키",
      make(random) {
        const columns = random.size(2, 8, 5);
        const rows = random.array(random.size(2, 20), () => random.string(columns, "abc"));
        return [[...new Set(rows)].map((row) => row.split(""))];
      },
    },
  ],
});
