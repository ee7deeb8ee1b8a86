import { defineProblem } from "tsjudge";

function bestInLine(values: number[]): number {
  let [before, best] = [0, 0];
  for (const value of values) [before, best] = [best, Math.max(best, before + value)];
  return best;
}

export default defineProblem({
  title: "스티커 모으기(2)",
  level: 3,
  efficiency: true,
  samples: [
    { input: [[14, 6, 5, 11, 3, 9, 2, 10]], answer: 36 },
    { input: [[1, 3, 2, 5, 4]], answer: 8 },
  ],
  input: (io) => ({ sticker: io.json(() => io.ints([1, 100_000], 1, 100)) }),
  // Taking the first sticker or leaving it turns the ring into a line.
  answer: ({ sticker }) =>
    Math.max(sticker[0] + bestInLine(sticker.slice(2, -1)), bestInLine(sticker.slice(1))),
});
