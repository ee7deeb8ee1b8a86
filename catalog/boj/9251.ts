import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "LCS",
  level: "Gold",
  timeLimitMs: 100,
  memoryLimitMb: 256,
  samples: [{ input: "ACAYKP\nCAPCAK", answer: "4" }],
  input: (io) => io.rows(2, () => io.word([1, 1000], "A-Z")),
  // The usual table of prefixes, one row at a time.
  answer([first, second]) {
    let above = new Int32Array(second.length + 1);
    for (const letter of first) {
      const row = new Int32Array(above.length);
      for (let end = 1; end < row.length; end++)
        row[end] = letter === second[end - 1] ? above[end - 1] + 1 : Math.max(above[end], row[end - 1]);
      above = row;
    }
    return above[second.length];
  },
});
