import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "A → B",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  samples: [
    { input: "2 162", answer: "5" },
    { input: "4 42", answer: "-1" },
    { input: "100 40021", answer: "5" },
  ],
  input(io) {
    const a = io.int(1, 1e9 - 1);
    return { a, b: io.int(a + 1, 1e9) };
  },
  // Backwards from B, the last digit shows which operation came last.
  answer({ a, b }) {
    let [value, count] = [b, 1];
    for (; value > a; count++)
      if (value % 2 === 0) value /= 2;
      else if (value % 10 === 1) value = (value - 1) / 10;
      else return -1;
    return value === a ? count : -1;
  },
  cases: [
    {
      en: "B can be reached, or nearly",
      ko: "B를 만들 수 있거나 조금 어긋남",
      make(random) {
        const a = random.int(1, 99);
        let b = a;
        for (let steps = random.size(1, 29); steps > 0 && b < 99_999_999; steps--)
          b = random.pick([2 * b, 10 * b + 1]);
        return [[a, b + random.pick([0, 0, 0, 1, 2])]];
      },
    },
  ],
});
