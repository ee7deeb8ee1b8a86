import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "분수찾기",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 256,
  extraTime: false,
  examples: [
    { input: "2", answer: "1/2" },
    { input: "4", answer: "3/1" },
  ],
  input: (io) => io.size(1, 10_000_000, { name: "X", small: 60 }),
  // Skips whole diagonals. An even one is walked downwards, and an odd one upwards.
  answer(x) {
    let [diagonal, place] = [1, x];
    while (place > diagonal) place -= diagonal++;
    const other = diagonal + 1 - place;
    return diagonal % 2 === 0 ? `${place}/${other}` : `${other}/${place}`;
  },
});
