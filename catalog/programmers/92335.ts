import { defineProblem } from "tsjudge";
import { isPrime } from "../../problems/lib/numbers/primality.ts";

export default defineProblem({
  title: "k진수에서 소수 개수 구하기",
  level: 2,
  samples: [
    { input: [437674, 3], answer: 3 },
    { input: [110011, 10], answer: 2 },
  ],
  input(io) {
    const n = io.json(() => io.int(1, 1_000_000));
    const k = io.json(() => io.int(3, 10));
    return { n, k };
  },
  // Splits the digits at zeros, and reads each piece as a decimal number.
  answer: ({ n, k }) =>
    n
      .toString(k)
      .split("0")
      .filter((piece) => isPrime(Number(piece))).length,
  cases: [
    {
      en: "the digits make one prime of 13 places",
      ko: "변환한 수 전체가 13자리 소수",
      make: () => [996997, 3],
    },
    { en: "a piece is the square of a prime", ko: "소수의 제곱인 조각", make: () => [4049, 10] },
  ],
});
