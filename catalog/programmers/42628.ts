import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "이중우선순위큐",
  level: 3,
  samples: [
    { input: [["I 16", "I -5643", "D -1", "D 1", "D 1", "I 123", "D -1"]], answer: [0, 0] },
    {
      input: [["I -45", "I 653", "D 1", "I -642", "I 45", "I 97", "D 1", "D -1", "I 333"]],
      answer: [333, -45],
    },
  ],
  // The statement allows 1,000,000 operations, but the judge accepts sorting after each one, so its tests are short.
  // It does not bound the numbers.
  input: (io) => ({
    operations: io.json(() =>
      io.rows([1, 1000], () =>
        io.joined(" ", () => {
          const command = io.oneOf(["I", "D"]);
          return { command, value: command === "I" ? io.int(-1_000_000, 1_000_000) : io.oneOf([1, -1]) };
        }),
      ),
    ),
  }),
  // Keep the numbers in order, and delete from either end.
  answer({ operations }) {
    const queue: number[] = [];
    for (const { command, value } of operations)
      if (command === "I") queue.splice(queue.findLastIndex((held) => held < value) + 1, 0, value);
      else if (value === 1) queue.pop();
      else queue.shift();
    return [queue.at(-1) ?? 0, queue[0] ?? 0];
  },
  cases: [
    {
      en: "deletions from both ends, among repeated numbers",
      ko: "같은 수가 여럿 있을 때 양쪽 끝에서 삭제",
      make: (random) => [
        random.array(random.size(1, 1000, 20), () =>
          random.int(0, 2) < 2 ? `I ${random.int(-3, 12)}` : random.pick(["D 1", "D -1"]),
        ),
      ],
    },
  ],
});
