import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";

export default defineProblem({
  title: "국영수",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "5\nann 5 5 5\nBo 5 5 5\nCy 5 5 6\nDi 5 4 1\nEd 10 9 1", answer: "Ed\nDi\nCy\nBo\nann" },
  ],
  input: (io) =>
    io.rows(io.size(1, 100_000, { name: "N" }), () => ({
      name: io.word([1, 10], "a-zA-Z"),
      korean: io.int(1, 100),
      english: io.int(1, 100),
      maths: io.int(1, 100),
    })),
  // One sort by four keys.
  answer: (students) =>
    students
      .toSorted(
        (a, b) => b.korean - a.korean || a.english - b.english || b.maths - a.maths || byText(a.name, b.name),
      )
      .map(({ name }) => name),
  cases: [
    {
      en: "capitals come before all small letters",
      ko: "대문자가 모든 소문자보다 앞섬",
      make: () => [4, "a 1 1 1", "B 1 1 1", "Ba 1 1 1", "BZ 1 1 1"],
    },
  ],
});
