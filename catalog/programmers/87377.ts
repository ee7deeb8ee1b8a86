import { defineProblem, type Random } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { largest, smallest } from "../shared/lists.ts";

const LIMIT = 100_000;

function isLine(line: number[]): boolean {
  const fits = (value: number): boolean => Number.isInteger(value) && Math.abs(value) <= LIMIT;
  return line.length === 3 && line.every(fits) && (line[0] !== 0 || line[1] !== 0);
}

function isSame([a, b, c]: number[], [d, e, f]: number[]): boolean {
  return a * e === b * d && b * f === c * e && c * d === a * f;
}

/** The whole points where a line crosses the others. */
function starsOn([a, b, c]: number[], others: number[][]): number[][] {
  return others
    .map(([d, e, f]) => [(b * f - c * e) / (a * e - b * d), (c * d - a * f) / (a * e - b * d)])
    .filter((point) => point.every(Number.isInteger));
}

function starsOf(lines: number[][]): { xs: number[]; ys: number[] } {
  const stars = lines.flatMap((line, index) => starsOn(line, lines.slice(0, index)));
  return { xs: stars.map(([x]) => x), ys: stars.map(([, y]) => y) };
}

function isLegal(lines: number[][]): boolean {
  const isNew = (line: number[], index: number): boolean =>
    lines.findIndex((other) => isSame(line, other)) === index;
  if (lines.length > 1000 || !lines.every(isLine) || !lines.every(isNew)) return false;
  return Object.values(starsOf(lines)).every(
    (axis) => axis.length > 0 && largest(axis) - smallest(axis) < 1000,
  );
}

/** A cross, and then lines that pass near it, as far as the picture still fits. */
function makeLines(random: Random): number[][] {
  const count = random.size(2, 1000, 6);
  const steepest = count <= 6 ? 3 : 150;
  const [x, y] = [random.pick([0, 5, -5, 300]), random.pick([0, -5, 5, -300])];
  const lines = [
    [1, random.int(-2, 2)],
    [0, 1],
  ].map(([a, b]) => [a, b, 0 - a * x - b * y]);
  const isNear = ([column, row]: number[]): boolean => Math.abs(column - x) < 500 && Math.abs(row - y) < 500;
  for (let tries = 0; tries < 2 * count && lines.length < count; tries++) {
    const [a, b] = random.ints(2, -steepest, steepest);
    const line = [a, b, random.int(-3 * steepest, 3 * steepest) - a * x - b * y];
    if (isLine(line) && lines.every((other) => !isSame(line, other) && starsOn(line, [other]).every(isNear)))
      lines.push(line);
  }
  return lines;
}

export default defineProblem({
  title: "교점에 별 만들기",
  level: 2,
  samples: [
    {
      input: [
        [
          [2, -1, 4],
          [-2, -1, 4],
          [0, -1, 1],
          [5, -8, -12],
          [5, 8, 12],
        ],
      ],
      answer: [
        "....*....",
        ".........",
        ".........",
        "*.......*",
        ".........",
        ".........",
        ".........",
        ".........",
        "*.......*",
      ],
    },
    {
      input: [
        [
          [0, 1, -1],
          [1, 0, -1],
          [1, 0, 1],
        ],
      ],
      answer: ["*.*"],
    },
    {
      input: [
        [
          [1, -1, 0],
          [2, -1, 0],
        ],
      ],
      answer: ["*"],
    },
    {
      input: [
        [
          [1, -1, 0],
          [2, -1, 0],
          [4, -1, 0],
        ],
      ],
      answer: ["*"],
    },
  ],
  input: (io) => ({ line: io.json(() => io.built(makeLines, isLegal)) }),
  // Solves every pair by Cramer's rule. The top row has the greatest y.
  answer({ line }) {
    const { xs, ys } = starsOf(line);
    const [left, top] = [smallest(xs), largest(ys)];
    const sky = gridOf(top - smallest(ys) + 1, largest(xs) - left + 1, () => ".");
    for (const [star, x] of xs.entries()) sky[top - ys[star]][x - left] = "*";
    return sky.map((row) => row.join(""));
  },
  cases: [
    {
      en: "a star ten billion from the origin",
      ko: "원점에서 100억만큼 떨어진 별",
      make: () => [
        [
          [1, 0, -LIMIT],
          [LIMIT, -1, 0],
        ],
      ],
    },
    {
      en: "a picture of 1000 by 1000",
      ko: "1000 x 1000 크기의 그림",
      make: () => [
        [
          [1, 0, 0],
          [1, 0, -999],
          [0, 1, 0],
          [0, 1, 999],
        ],
      ],
    },
  ],
});
