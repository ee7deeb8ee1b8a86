import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "추월",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "3\nAAA111\nBBB222\nCCC333\nBBB222\nCCC333\nAAA111", answer: "2" }],
  input(io) {
    const entered = io.rows(io.size(1, 1000, { name: "N" }), () =>
      io.word([6, 8], "A-Z0-9", { distinct: true }),
    );
    const inside = entered.slice();
    const left = io.rows(entered.length, () => inside.splice(inside.indexOf(io.oneOf(inside)), 1)[0]);
    return { entered, left };
  },
  // A car has overtaken if it leaves while it is not the earliest one inside.
  answer({ entered, left }) {
    const inside = entered.slice();
    let overtakers = 0;
    for (const car of left) {
      if (car !== inside[0]) overtakers++;
      inside.splice(inside.indexOf(car), 1);
    }
    return overtakers;
  },
});
