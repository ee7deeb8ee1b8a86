import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "큐",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 256,
  extraTime: false,
  examples: [
    {
      input: "9\npush 7\npush 30\nfront\nback\nsize\npop\npop\npop\nempty",
      answer: "7\n30\n2\n7\n30\n-1\n1",
    },
  ],
  input: (io) =>
    io.rows(io.size(1, 10_000, { name: "N" }), () => {
      // "push" is listed more than once, so that the queue gets to grow.
      const command = io.oneOf(["size", "empty", "front", "back", "pop", "push", "push", "push"]);
      return command === "push" ? io.int(1, 100_000) : command;
    }),
  // Follows the commands, in which a number stands for a push.
  answer(commands) {
    const queue: number[] = [];
    const printed: number[] = [];
    for (const command of commands)
      if (typeof command === "number") queue.push(command);
      else if (command === "pop") printed.push(queue.shift() ?? -1);
      else if (command === "size") printed.push(queue.length);
      else if (command === "empty") printed.push(queue.length === 0 ? 1 : 0);
      else printed.push(queue.at(command === "front" ? 0 : -1) ?? -1);
    return printed;
  },
  cases: [
    {
      en: "the queue is emptied and filled again",
      ko: "큐를 비웠다가 다시 채움",
      make: () => [9, "push 1", "pop", "back", "front", "pop", "push 2", "front", "back", "size"],
    },
  ],
});
