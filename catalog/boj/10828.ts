import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "스택",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 256,
  extraTime: false,
  examples: [{ input: "8\ntop\npush 4\npush 17\nsize\npop\nempty\npop\npop", answer: "-1\n2\n17\n0\n4\n-1" }],
  input: (io) =>
    io.rows(io.size(1, 10_000, { name: "N", small: 14 }), () => {
      const command = io.oneOf(["pop", "size", "empty", "top", "push"]);
      return command === "push" ? io.int(1, 100_000) : command;
    }),
  answer(commands) {
    const stack: number[] = [];
    const printed: number[] = [];
    for (const command of commands)
      if (typeof command === "number") stack.push(command);
      else if (command === "size") printed.push(stack.length);
      else if (command === "empty") printed.push(Number(stack.length === 0));
      else printed.push((command === "pop" ? stack.pop() : stack.at(-1)) ?? -1);
    return printed;
  },
  cases: [
    {
      en: "many pushes, and then one pop too many",
      ko: "여러 번 push한 뒤 그보다 한 번 더 pop",
      make(random) {
        const pushes = random.ints(random.size(1, 4999), 1, 100_000).map((value) => `push ${value}`);
        return [2 * pushes.length + 2, ...pushes, ...pushes.map(() => "pop"), "pop", "size"];
      },
    },
  ],
});
