import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function factorial(n: number): number {
  return n === 0 ? 1 : n * factorial(n - 1);
}

export default defineProblem({
  title: "줄 서는 방법",
  level: 2,
  efficiency: true,
  samples: [{ input: [3, 5], answer: [3, 1, 2] }],
  input(io) {
    const n = io.json(() => io.size(1, 20, { small: 7 }));
    // A JavaScript function cannot be given an exact k past 2^53.
    const k = io.json(() => io.int(1, Math.min(factorial(n), Number.MAX_SAFE_INTEGER - 1)));
    return { n, k };
  },
  // Each choice for a place skips as many orders as the rest of the line has.
  answer({ n, k }) {
    const waiting = listOf(n, (index) => index + 1);
    return listOf(n, (place) => {
      const choice = (BigInt(k - 1) / BigInt(factorial(n - place - 1))) % BigInt(n - place);
      return waiting.splice(Number(choice), 1)[0];
    });
  },
});
