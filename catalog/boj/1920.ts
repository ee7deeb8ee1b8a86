import { defineProblem } from "tsjudge";

const [LEAST, MOST] = [-(2 ** 31), 2 ** 31 - 1];

export default defineProblem({
  title: "수 찾기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "3\n10 -2 9\n4\n9 1 10 2", answer: "1\n0\n1\n0" }],
  input(io) {
    const [values, asked] = ["N", "M"].map((name) => {
      const count = io.size(1, 100_000, { name });
      io.endLine();
      const list = io.ints(count, LEAST, MOST);
      io.endLine();
      return list;
    });
    return { values, asked };
  },
  answer({ values, asked }) {
    const present = new Set(values);
    return asked.map((value) => Number(present.has(value)));
  },
  cases: [
    {
      en: "every number of the list is asked for",
      ko: "배열에 있는 수를 모두 찾음",
      make(random) {
        const values = random.ints(random.size(1, 100_000), LEAST, MOST);
        return [values.length, values, values.length, values.toReversed()];
      },
    },
  ],
});
