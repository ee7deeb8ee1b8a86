import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

const MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const WEEK = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"];

export default defineProblem({
  title: "2016년",
  level: 1,
  samples: [{ input: [5, 24], answer: "TUE" }],
  input(io) {
    const a = io.json(() => io.int(1, 12));
    const b = io.json(() => io.int(1, MONTH_LENGTHS[a - 1]));
    return { a, b };
  },
  // Counts the days since the first of January, a Friday.
  answer: ({ a, b }) => WEEK[(sum(MONTH_LENGTHS.slice(0, a - 1)) + b - 1) % 7],
});
