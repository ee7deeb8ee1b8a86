import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

const HABITS = [
  [1, 2, 3, 4, 5],
  [2, 1, 2, 3, 2, 4, 2, 5],
  [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
];

export default defineProblem({
  title: "모의고사",
  level: 1,
  samples: [
    { input: [[1, 2, 3, 4, 5]], answer: [1] },
    { input: [[1, 3, 2, 4, 2]], answer: [1, 2, 3] },
  ],
  input: (io) => ({ answers: io.json(() => io.ints([1, 10_000], 1, 5)) }),
  // Marks each student's repeating guesses.
  answer({ answers }) {
    const scores = HABITS.map(
      (habit) => answers.filter((right, index) => right === habit[index % habit.length]).length,
    );
    return [1, 2, 3].filter((student) => scores[student - 1] === largest(scores));
  },
  cases: [
    {
      en: "more questions than any pattern is long",
      ko: "찍는 패턴보다 문제가 많음",
      make: (random) => [random.ints(random.size(11, 10_000, 50), 1, 5)],
    },
  ],
});
