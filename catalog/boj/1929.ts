import { defineProblem } from "tsjudge";
import { isPrime } from "../../problems/lib/numbers/primality.ts";
import { primesUpTo } from "../../problems/lib/numbers/sieve.ts";

function primesIn({ m, n }: { m: number; n: number }): number[] {
  return primesUpTo(n).filter((prime) => prime >= m);
}

export default defineProblem({
  title: "소수 구하기",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [{ input: "1 11", answer: "2\n3\n5\n7\n11" }],
  input(io) {
    const m = io.int(1, 1_000_000);
    const n = io.size(m, 1_000_000, { name: "N", small: m + 30 });
    let firstPrime = m;
    while (!isPrime(firstPrime)) firstPrime++;
    io.require(firstPrime <= n, "the range holds no prime");
    return { m, n };
  },
  // The sieve of Eratosthenes.
  answer: primesIn,
  cases: [
    {
      en: "the range starts at 1, which is not prime",
      ko: "소수가 아닌 1부터 시작",
      make: (random) => [[1, random.size(2, 1_000_000, 50)]],
    },
    {
      en: "the range ends at the square of a prime",
      ko: "소수의 제곱에서 끝나는 범위",
      make: () => [[23, 25]],
    },
  ],
});
