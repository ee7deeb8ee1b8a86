import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "당구 연습",
  level: 2,
  samples: [
    {
      input: [
        10,
        10,
        3,
        7,
        [
          [7, 7],
          [2, 7],
          [7, 3],
        ],
      ],
      answer: [52, 37, 116],
    },
  ],
  input(io) {
    const m = io.json(() => io.size(3, 1000));
    const n = io.json(() => io.size(3, 1000));
    const startX = io.json(() => io.int(1, m - 1));
    const startY = io.json(() => io.int(1, n - 1));
    const balls = io.json(() =>
      io.rows([2, 1000], () => {
        const ball = [io.int(1, m - 1), io.int(1, n - 1)];
        io.require(ball[0] !== startX || ball[1] !== startY, "a ball is at the start");
        return ball;
      }),
    );
    return { m, n, startX, startY, balls };
  },
  // Aim at the ball's mirror image in each cushion, unless the ball itself is in the way.
  answer: ({ m, n, startX, startY, balls }) =>
    balls.map(([x, y]) => {
      const squared = (toX: number, toY: number): number => (toX - startX) ** 2 + (toY - startY) ** 2;
      return Math.min(
        y === startY && x < startX ? Infinity : squared(-x, y),
        y === startY && x > startX ? Infinity : squared(2 * m - x, y),
        x === startX && y < startY ? Infinity : squared(x, -y),
        x === startX && y > startY ? Infinity : squared(x, 2 * n - y),
      );
    }),
});
