import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "스택 수열",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "3\n2\n3\n1", answer: "+\n+\n-\n+\n-\n-" },
    { input: "3\n3\n1\n2", answer: "NO" },
  ],
  input(io) {
    const n = io.size(1, 100_000, { name: "n" });
    return io.rows(n, () => io.int(1, n, { distinct: true }));
  },
  // Pushes up to each wanted number, which must then be on top.
  answer(sequence) {
    const stack: number[] = [];
    const steps: string[] = [];
    let next = 1;
    for (const wanted of sequence) {
      for (; next <= wanted; steps.push("+")) stack.push(next++);
      if (stack.pop() !== wanted) return "NO";
      steps.push("-");
    }
    return steps;
  },
  cases: [
    {
      en: "a sequence that a stack can make",
      ko: "스택으로 만들 수 있는 수열",
      make(random) {
        const n = random.size(1, 100_000, 14);
        const stack: number[] = [];
        const popped: number[] = [];
        for (let value = 1; value <= n; value++) {
          stack.push(value);
          popped.push(...stack.splice(Math.max(0, stack.length - random.int(0, 2))).toReversed());
        }
        return [n, ...popped, ...stack.toReversed()];
      },
    },
  ],
});
