import { defineProblem } from "tsjudge";
import { largest, smallest } from "../shared/lists.ts";

const OPERATIONS: ((a: number, b: number) => number)[] = [
  (a, b) => a + b,
  (a, b) => a - b,
  (a, b) => a * b,
  (a, b) => Math.trunc(a / b),
];

/** The value of every formula, and the greatest size of any value on the way. */
function evaluateAll(values: number[], counts: number[]): { results: number[]; peak: number } {
  const left = [...counts];
  const results: number[] = [];
  let peak = 0;
  const extend = (value: number, next: number): void => {
    peak = Math.max(peak, Math.abs(value));
    if (next === values.length) results.push(value);
    for (const [kind, operate] of OPERATIONS.entries()) {
      if (left[kind] === 0) continue;
      left[kind]--;
      extend(operate(value, values[next]), next + 1);
      left[kind]++;
    }
  };
  extend(values[0], 1);
  return { results, peak };
}

export default defineProblem({
  title: "연산자 끼워넣기",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "3\n2 9 4\n0 1 0 1", answer: "-1\n-4" }],
  input(io) {
    const n = io.size(2, 11, { name: "N", small: 6 });
    io.endLine();
    const values = io.ints(n, 1, 100);
    io.endLine();
    const plus = io.int(0, n - 1);
    const minus = io.int(0, n - 1 - plus);
    const times = io.int(0, n - 1 - plus - minus);
    const rest = n - 1 - plus - minus - times;
    const counts = [plus, minus, times, io.int(rest, rest)];
    const formulas = evaluateAll(values, counts);
    io.require(formulas.peak <= 1e9, "a formula passes a billion");
    return formulas.results;
  },
  // Tries every order of the operators.
  answer: (results) => [largest(results), smallest(results)].map(String),
  cases: [
    {
      en: "a negative division gives zero, not -0",
      ko: "음수를 나눈 몫이 0 (-0이 아님)",
      make: () => [3, "1 2 3", "0 1 0 1"],
    },
    { en: "every result is negative", ko: "모든 결과가 음수", make: () => [3, "2 9 4", "0 1 0 1"] },
    {
      en: "the result is exactly a billion",
      ko: "결과가 정확히 10억",
      make: () => [5, "100 100 100 100 10", "0 0 4 0"],
    },
    {
      en: "ten operators of all four kinds",
      ko: "네 종류가 고루 섞인 연산자 10개",
      make: (random) => [11, random.ints(11, 1, 100), "3 3 2 2"],
    },
  ],
});
