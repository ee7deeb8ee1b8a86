import { defineProblem } from "tsjudge";
import { lcm } from "../../problems/lib/numbers/gcd.ts";

export default defineProblem({
  title: "최소공배수",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  samples: [
    { input: "1 1", answer: "1" },
    { input: "3 5", answer: "15" },
    { input: "1 123", answer: "123" },
    { input: "121 199", answer: "24079" },
  ],
  input(io) {
    const [a, b] = io.ints(2, 1, 99_999_999);
    // Accepted solutions multiply plain numbers, so the judge has no product that those round.
    io.require(Number.isSafeInteger(a * b), "the product passes 2^53");
    return { a, b };
  },
  // The product over the greatest common divisor.
  answer: ({ a, b }) => lcm(a, b),
});
