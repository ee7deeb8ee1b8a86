import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "AC",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [
    {
      input: "4\nRDD\n4\n[1,2,3,4]\nDD\n1\n[42]\nRRD\n6\n[1,1,2,3,5,8]\nD\n0\n[]",
      answer: "[2,1]\nerror\n[1,2,3,5,8]\nerror",
    },
  ],
  input(io) {
    const tests: { program: string; values: number[] }[] = [];
    // The statement caps the two totals at 700,000, perhaps together, so each gets half.
    io.tests(1, 100, () => {
      const program = io.word([1, 100_000, "p"], "RD", { maxSum: 350_000 });
      io.endLine();
      const n = io.size(0, 100_000, { name: "n", maxSum: 350_000 });
      tests.push({ program, values: io.json(() => io.ints(n, 1, 100)) });
    });
    return tests;
  },
  // Remember the direction, and move the two ends inwards.
  answer: (tests) =>
    tests.map(({ program, values }) => {
      let [start, end, isReversed] = [0, values.length, false];
      for (const step of program)
        if (step === "R") isReversed = !isReversed;
        else if (isReversed) end--;
        else start++;
      if (start > end) return "error";
      const left = values.slice(start, end);
      return JSON.stringify(isReversed ? left.reverse() : left);
    }),
  cases: [
    {
      en: "an empty array is reversed, or left, without an error",
      ko: "빈 배열을 뒤집거나 빈 배열이 남아도 에러가 아님",
      make: () => [2, "R", 0, "[]", "D", 1, "[7]"],
    },
    {
      en: "a long array is reversed between deletions",
      ko: "긴 배열에서 뒤집기와 버리기를 반복",
      make(random) {
        const n = random.size(2, 100_000);
        return [1, "RD".repeat(Math.floor(n / 2)), n, JSON.stringify(random.ints(n, 1, 100))];
      },
    },
  ],
});
