import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const COMMANDS = ["pop", "size", "empty", "front", "back", "push"] as const;

export default defineProblem({
  title: "큐 2",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "8\npush 4\npush 7\nback\npop\nsize\nfront\npop\nempty", answer: "7\n4\n1\n7\n7\n1" }],
  input: (io) =>
    io.rows(io.size(1, 2_000_000, { name: "N", small: 14 }), () => {
      const command = io.oneOf(COMMANDS);
      return command === "push" ? io.int(1, 100_000) : command;
    }),
  // A list, and the place of its front.
  answer(commands) {
    const queue: number[] = [];
    const printed: number[] = [];
    let front = 0;
    for (const command of commands)
      if (typeof command === "number") queue.push(command);
      else if (command === "size") printed.push(queue.length - front);
      else if (command === "empty") printed.push(Number(front === queue.length));
      else if (front === queue.length) printed.push(-1);
      else if (command === "back") printed.push(queue.at(-1)!);
      else printed.push(queue[command === "pop" ? front++ : front]);
    return printed;
  },
  cases: [
    {
      en: "a long queue is emptied",
      ko: "큐를 길게 채운 뒤 모두 꺼냄",
      make(random) {
        const half = random.size(1, 500_000);
        return [
          2 * half + 2,
          ...listOf(half, (index) => `push ${(index % 100_000) + 1}`),
          ...listOf(half, () => "pop"),
          "back",
          "front",
        ];
      },
    },
  ],
});
