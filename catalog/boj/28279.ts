import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "덱 2",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 1024,
  examples: [{ input: "9\n2 5\n1 7\n5\n7\n8\n4\n3\n6\n3", answer: "2\n7\n5\n5\n7\n1\n-1" }],
  input(io) {
    const n = io.size(1, 1_000_000, { name: "N", small: 16 });
    io.endLine();
    const commands = io.rows(n, () => {
      const kind = io.int(1, 8);
      return { kind, value: kind <= 2 ? io.int(1, 100_000) : 0 };
    });
    io.require(
      commands.some(({ kind }) => kind > 2),
      "nothing is printed",
    );
    return commands;
  },
  // The deque is the stretch from front up to back, in the middle of a long array.
  answer(commands) {
    const slots = new Int32Array(2 * commands.length);
    let [front, back] = [commands.length, commands.length];
    const printed: number[] = [];
    for (const { kind, value } of commands) {
      if (kind === 1) slots[--front] = value;
      else if (kind === 2) slots[back++] = value;
      else if (kind === 5) printed.push(back - front);
      else if (kind === 6) printed.push(Number(front === back));
      else if (front === back) printed.push(-1);
      else if (kind === 3) printed.push(slots[front++]);
      else if (kind === 4) printed.push(slots[--back]);
      else printed.push(slots[kind === 7 ? front : back - 1]);
    }
    return printed;
  },
  cases: [
    {
      en: "fills from the front, then empties",
      ko: "앞쪽으로 가득 넣은 뒤 모두 꺼냄",
      make(random) {
        const half = random.size(1, 500_000, 5);
        return [
          2 * half,
          ...listOf(half, (index) => `1 ${1 + (index % 100_000)}`),
          ...listOf(half, (index) => 3 + (index % 2)),
        ];
      },
    },
  ],
});
