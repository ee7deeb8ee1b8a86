import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "덧칠하기",
  level: 1,
  samples: [
    { input: [8, 4, [2, 3, 6]], answer: 2 },
    { input: [5, 4, [1, 3]], answer: 1 },
    { input: [4, 1, [1, 2, 3, 4]], answer: 4 },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 100_000, { name: "n", small: 15 }));
    const m = io.json(() => io.int(1, n));
    const section = io.json(() => io.ints([1, n], 1, n, { distinct: true, sorted: true }));
    return { n, m, section };
  },
  // Each stroke starts at the first section that is still bare.
  answer({ m, section }) {
    let [strokes, paintedTo] = [0, 0];
    for (const place of section) if (place > paintedTo) [strokes, paintedTo] = [strokes + 1, place + m - 1];
    return strokes;
  },
});
