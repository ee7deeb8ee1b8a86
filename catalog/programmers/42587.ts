import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "프로세스",
  level: 2,
  samples: [
    { input: [[2, 1, 3, 2], 2], answer: 1 },
    { input: [[1, 1, 9, 1, 1, 1], 0], answer: 5 },
  ],
  input(io) {
    const priorities = io.json(() => io.ints([1, 100], 1, 9));
    const location = io.json(() => io.int(0, priorities.length - 1));
    return { priorities, location };
  },
  // Runs the queue of positions until the wanted one has left it.
  answer({ priorities, location }) {
    const queue = [...priorities.keys()];
    while (queue.includes(location)) {
      const first = queue.shift()!;
      if (queue.some((other) => priorities[other] > priorities[first])) queue.push(first);
    }
    return priorities.length - queue.length;
  },
});
