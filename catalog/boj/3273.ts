import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "두 수의 합",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "5\n4 1 3 5 2\n6", answer: "2" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "n" });
    io.endLine();
    const values = io.distinct(n, 1, 1_000_000);
    io.endLine();
    return { values, x: io.int(1, 2_000_000) };
  },
  // Count each pair at its smaller value.
  answer({ values, x }) {
    const present = new Set(values);
    return values.filter((value) => 2 * value < x && present.has(x - value)).length;
  },
  cases: [
    {
      en: "x is twice a value, which cannot pair with itself",
      ko: "x가 어떤 수의 두 배라도 자기 자신과는 짝이 될 수 없음",
      make: () => [3, [1, 2, 3], 4],
    },
    {
      en: "many pairs add up to x",
      ko: "합이 x인 쌍이 많음",
      make(random) {
        const n = random.size(1, 100_000);
        return [n, random.distinct(n, 1, 2 * n), random.int(n, 3 * n)];
      },
    },
  ],
});
