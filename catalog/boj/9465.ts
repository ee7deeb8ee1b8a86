import { defineProblem } from "tsjudge";

function bestScore([upper, lower]: number[][]): number {
  let [neither, top, bottom] = [0, 0, 0];
  for (let column = 0; column < upper.length; column++)
    [neither, top, bottom] = [
      Math.max(neither, top, bottom),
      Math.max(neither, bottom) + upper[column],
      Math.max(neither, top) + lower[column],
    ];
  return Math.max(neither, top, bottom);
}

export default defineProblem({
  title: "스티커",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "2\n3\n9 1 1\n1 1 9\n1\n3\n5", answer: "18\n5" }],
  input(io) {
    const sheets: number[][][] = [];
    // The statement bounds neither T nor the total of n.
    io.tests(1, 10, () =>
      sheets.push(io.grid(2, io.size(1, 100_000, { name: "n", maxSum: 200_000 }), [0, 100])),
    );
    return sheets;
  },
  // Column by column, the best score for each choice in the last column.
  answer: (sheets) => sheets.map(bestScore),
});
