import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "점 찍기",
  level: 2,
  samples: [
    { input: [2, 4], answer: 6 },
    { input: [1, 5], answer: 26 },
  ],
  input: (io) => ({
    k: io.json(() => io.int(1, 1_000_000)),
    d: io.json(() => io.size(1, 1_000_000, { small: 30 })),
  }),
  // Each column has a point at every k, up to the circle.
  answer({ k, d }) {
    let points = 0;
    for (let x = 0; x <= d; x += k) points += Math.floor(Math.sqrt(d * d - x * x) / k) + 1;
    return points;
  },
  cases: [
    {
      en: "the points are close together",
      ko: "점 사이의 간격이 좁음",
      make: (random) => [random.int(1, 5), random.size(1, 1_000_000, 30)],
    },
  ],
});
