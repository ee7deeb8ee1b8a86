import { defineProblem } from "tsjudge";

const COMMANDS = [
  "push_back",
  "push_front",
  "pop_front",
  "pop_back",
  "size",
  "empty",
  "front",
  "back",
] as const;

export default defineProblem({
  title: "덱",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 256,
  examples: [
    {
      input: "8\npush_back 4\npush_front 7\nback\nsize\npop_front\npop_back\nfront\nempty",
      answer: "4\n2\n7\n4\n-1\n1",
    },
  ],
  input: (io) =>
    io.rows(io.size(1, 10_000, { name: "N", small: 16 }), () => {
      const command = io.oneOf(COMMANDS);
      return { command, value: command.startsWith("push") ? io.int(1, 100_000) : 0 };
    }),
  // A plain list is quick enough.
  answer(commands) {
    const deque: number[] = [];
    const printed: number[] = [];
    for (const { command, value } of commands)
      if (command === "push_front") deque.unshift(value);
      else if (command === "push_back") deque.push(value);
      else if (command === "pop_front") printed.push(deque.shift() ?? -1);
      else if (command === "pop_back") printed.push(deque.pop() ?? -1);
      else if (command === "size") printed.push(deque.length);
      else if (command === "empty") printed.push(Number(deque.length === 0));
      else printed.push(deque.at(command === "front" ? 0 : -1) ?? -1);
    return printed;
  },
});
