import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "프린터 큐",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "2\n3 0\n1 2 1\n2 1\n5 5", answer: "3\n2" }],
  // The statement does not bound the number of tests.
  input: (io) =>
    io.rows(io.size(1, 100, { name: "T", small: 3 }), () => {
      const n = io.size(1, 100, { name: "N" });
      const m = io.int(0, n - 1);
      io.endLine();
      return { m, priorities: io.ints(n, 1, 9) };
    }),
  // The first of the most important documents is printed, and those before it go to the back.
  answer: (tests) =>
    tests.map(({ m, priorities }) => {
      let queue = [...priorities.keys()];
      for (let turn = 1; ; turn++) {
        const waiting = queue.map((document) => priorities[document]);
        const next = waiting.indexOf(largest(waiting));
        if (queue[next] === m) return turn;
        queue = [...queue.slice(next + 1), ...queue.slice(0, next)];
      }
    }),
});
