import { defineProblem } from "tsjudge";
import { isPrime } from "../../problems/lib/numbers/primality.ts";
import { permutations } from "../../problems/lib/search/permutations.ts";

export default defineProblem({
  title: "소수 찾기",
  level: 2,
  samples: [
    { input: ["17"], answer: 3 },
    { input: ["011"], answer: 2 },
  ],
  input: (io) => ({ numbers: io.json(() => io.word([1, 7], "0-9")) }),
  // Tries every order of every choice of pieces.
  answer({ numbers }) {
    const made = new Set<number>();
    for (let count = 1; count <= numbers.length; count++)
      for (const digits of permutations(numbers, count)) made.add(Number(digits.join("")));
    return [...made].filter((value) => isPrime(value)).length;
  },
  cases: [{ en: "the square of a prime can be made", ko: "소수의 제곱을 만들 수 있음", make: () => ["49"] }],
});
