import { defineProblem } from "tsjudge";
import { popcount } from "../../problems/lib/numbers/integers.ts";
import { combinations } from "../shared/choices.ts";
import { ascending, listOf } from "../shared/lists.ts";

function maskOf(numbers: number[]): number {
  return numbers.reduce((mask, number) => mask | (1 << number), 0);
}

function codesUpTo(n: number): number[] {
  return Array.from(
    combinations(
      listOf(n, (index) => index + 1),
      5,
    ),
    maskOf,
  );
}

function fitting(codes: number[], guess: number[], matches: number): number[] {
  const mask = maskOf(guess);
  return codes.filter((code) => popcount(code & mask) === matches);
}

export default defineProblem({
  title: "비밀 코드 해독",
  level: 2,
  samples: [
    {
      input: [
        10,
        [
          [1, 2, 3, 4, 5],
          [6, 7, 8, 9, 10],
          [3, 7, 8, 9, 10],
          [2, 5, 7, 9, 10],
          [3, 4, 5, 6, 7],
        ],
        [2, 3, 4, 3, 3],
      ],
      answer: 3,
    },
    {
      input: [
        15,
        [
          [2, 3, 9, 12, 13],
          [1, 4, 6, 7, 9],
          [1, 2, 8, 10, 12],
          [6, 7, 11, 13, 15],
          [1, 4, 10, 11, 14],
        ],
        [2, 1, 3, 0, 1],
      ],
      answer: 5,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(10, 30, { small: 13 }));
    const q = io.json(() => io.rows([1, 10], () => io.ints(5, 1, n, { distinct: true, sorted: true })));
    let codes = codesUpTo(n);
    const ans = io.json(() =>
      q.map((guess) => {
        const mask = maskOf(guess);
        const matches = io.oneOf(ascending([...new Set(codes.map((code) => popcount(code & mask)))]));
        codes = fitting(codes, guess, matches);
        return matches;
      }),
    );
    return { n, q, ans };
  },
  // Keeps the codes that fit each guess.
  answer: ({ n, q, ans }) =>
    q.reduce((codes, guess, turn) => fitting(codes, guess, ans[turn]), codesUpTo(n)).length,
});
