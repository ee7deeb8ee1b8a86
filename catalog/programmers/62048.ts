import { defineProblem } from "tsjudge";
import { gcd } from "../../problems/lib/numbers/gcd.ts";

export default defineProblem({
  title: "멀쩡한 사각형",
  level: 2,
  samples: [{ input: [8, 12], answer: 80 }],
  input(io) {
    const w = io.json(() => io.size(1, 1e8, { small: 30 }));
    const h = io.json(() => io.size(1, 1e8, { small: 30 }));
    // The statement allows answers a little past 2^53, which a plain number cannot hold.
    io.require(Number.isSafeInteger(w * h), "the area passes 2^53");
    return { w, h };
  },
  // The cut enters a new square at each grid line, and crosses two at once at each lattice point.
  answer: ({ w, h }) => w * h - (w + h - gcd(w, h)),
});
