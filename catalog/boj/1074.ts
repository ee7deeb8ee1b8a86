import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "Z",
  level: "Gold",
  timeLimitMs: 500,
  memoryLimitMb: 512,
  extraTime: false,
  samples: [
    { input: "2 3 1", answer: "11" },
    { input: "3 7 7", answer: "63" },
    { input: "1 0 0", answer: "0" },
    { input: "4 7 7", answer: "63" },
    { input: "10 511 511", answer: "262143" },
    { input: "10 512 512", answer: "786432" },
  ],
  input(io) {
    const n = io.size(1, 15, { name: "N" });
    return io.ints(2, 0, 2 ** n - 1);
  },
  // Read in base 4, the bits of the row and column name the quarter at each level.
  answer(cell) {
    const [row, column] = cell.map((value) => Number.parseInt(value.toString(2), 4));
    return 2 * row + column;
  },
});
