import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "[3차] n진수 게임",
  level: 2,
  samples: [
    { input: [2, 4, 2, 1], answer: "0111" },
    { input: [16, 16, 2, 1], answer: "02468ACE11111111" },
    { input: [16, 16, 2, 2], answer: "13579BDF01234567" },
  ],
  input(io) {
    const n = io.json(() => io.int(2, 16));
    const t = io.json(() => io.size(1, 1000, { name: "t" }));
    const m = io.json(() => io.size(2, 100, { name: "m" }));
    const p = io.json(() => io.int(1, m));
    return { n, t, m, p };
  },
  // Writes out enough digits, and takes every m-th.
  answer({ n, t, m, p }) {
    let spoken = "";
    for (let number = 0; spoken.length < t * m; number++) spoken += number.toString(n);
    return listOf(t, (turn) => spoken[turn * m + p - 1])
      .join("")
      .toUpperCase();
  },
});
