import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "곱셈",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 128,
  examples: [{ input: "3 5 7", answer: "5" }],
  input: (io) => io.ints(3, 1, 2 ** 31 - 1).map(BigInt),
  // Squares the base for each bit of the exponent.
  answer([a, b, c]) {
    let power = 1n;
    for (let base = a, bits = b; bits > 0n; bits >>= 1n, base = (base * base) % c)
      if (bits & 1n) power = (power * base) % c;
    return String(power);
  },
  cases: [{ en: "B is 1 and A is above C", ko: "B가 1이고 A가 C보다 큼", make: () => ["10 1 3"] }],
});
