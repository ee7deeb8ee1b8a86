import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "피보나치 함수",
  level: "Silver",
  timeLimitMs: 250,
  memoryLimitMb: 128,
  extraTime: false,
  examples: [{ input: "3\n0\n2\n4", answer: "1 0\n1 1\n2 3" }],
  // The statement does not bound T, so this is modest.
  input: (io) => io.rows(io.size(1, 100, { name: "T" }), () => io.int(0, 40)),
  // Both counts follow the Fibonacci numbers, one a step behind the other.
  answer: (tests) =>
    tests.map((n) => {
      let [zeros, ones] = [1, 0];
      for (let step = 0; step < n; step++) [zeros, ones] = [ones, zeros + ones];
      return [zeros, ones];
    }),
});
