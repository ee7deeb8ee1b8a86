import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "기사단원의 무기",
  level: 1,
  samples: [
    { input: [5, 3, 2], answer: 10 },
    { input: [10, 3, 2], answer: 21 },
  ],
  input(io) {
    const number = io.json(() => io.size(1, 100_000, { name: "number", small: 100 }));
    const limit = io.json(() => io.int(2, 100));
    const power = io.json(() => io.int(1, limit));
    return { number, limit, power };
  },
  // Counts divisors as a sieve does.
  answer({ number, limit, power }) {
    const counts = new Int32Array(number + 1);
    for (let divisor = 1; divisor <= number; divisor++)
      for (let knight = divisor; knight <= number; knight += divisor) counts[knight]++;
    return counts.reduce((iron, count) => iron + (count > limit ? power : count), 0);
  },
});
