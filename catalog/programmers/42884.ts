import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "단속카메라",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [-20, -15],
          [-14, -5],
          [-18, -13],
          [-5, -3],
        ],
      ],
      answer: 2,
    },
  ],
  input: (io) => ({
    routes: io.json(() =>
      io.rows([1, 10_000], () => {
        // The statement does not say that all cars drive the same way, but accepted solutions count on it.
        const entry = io.int(-30_000, 30_000);
        return [entry, io.int(entry, 30_000)];
      }),
    ),
  }),
  // Put a camera where the first car that has met none leaves.
  answer({ routes }) {
    let [cameras, last] = [0, -Infinity];
    for (const [entry, exit] of routes.toSorted((a, b) => a[1] - b[1]))
      if (entry > last) [cameras, last] = [cameras + 1, exit];
    return cameras;
  },
  cases: [
    {
      en: "short routes that touch and nest",
      ko: "맞닿거나 서로 포함하는 짧은 경로들",
      make(random) {
        const cars = random.size(1, 10_000);
        return [random.ints(cars, -cars, cars).map((entry) => [entry, entry + random.int(1, 6)])];
      },
    },
  ],
});
