import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "스택 2",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 1024,
  samples: [{ input: "9\n4\n1 3\n1 5\n3\n2\n5\n2\n2\n5", answer: "1\n2\n5\n3\n3\n-1\n-1" }],
  input(io) {
    const commands = io.rows(io.size(1, 1_000_000, { name: "N", small: 16 }), () => {
      const kind = io.int(1, 5);
      return { kind, x: kind === 1 ? io.int(1, 100_000) : 0 };
    });
    io.require(
      commands.some(({ kind }) => kind !== 1),
      "no command prints",
    );
    return commands;
  },
  // An array is the stack.
  answer(commands) {
    const stack: number[] = [];
    const printed: number[] = [];
    for (const { kind, x } of commands)
      if (kind === 1) stack.push(x);
      else if (kind === 2) printed.push(stack.pop() ?? -1);
      else if (kind === 3) printed.push(stack.length);
      else if (kind === 4) printed.push(Number(stack.length === 0));
      else printed.push(stack.at(-1) ?? -1);
    return printed;
  },
  cases: [
    {
      en: "the stack grows deep and is then emptied",
      ko: "스택을 깊게 쌓은 뒤 모두 꺼냄",
      make(random) {
        const depth = random.size(1, 300_000);
        return [
          3 * depth,
          ...random.array(depth, () => `1 ${random.int(1, 100_000)}`),
          ...listOf(2 * depth, (index) => (index % 2 === 0 ? 5 : 2)),
        ];
      },
    },
  ],
});
