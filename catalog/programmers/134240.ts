import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "푸드 파이트 대회",
  level: 1,
  samples: [
    { input: [[1, 3, 4, 6]], answer: "1223330333221" },
    { input: [[1, 7, 1, 2]], answer: "111303111" },
  ],
  input(io) {
    const food = io.json(() => io.rows([2, 9], (kind) => io.int(1, kind === 0 ? 1 : 1000)));
    io.require(largest(food) >= 2, "there is nothing to eat");
    return { food };
  },
  // One player's side, the water, and that side mirrored.
  answer({ food }) {
    const side = food.map((count, kind) => String(kind).repeat(Math.floor(count / 2)));
    return [...side, "0", ...side.toReversed()].join("");
  },
});
