import { defineProblem, type Io, type Random } from "tsjudge";
import { ascending, listOf } from "../shared/lists.ts";

function overlap(a: number[], b: number[]): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

function isLegal(boxes: number[][]): boolean {
  const isInside = (a: number[], b: number[]): boolean =>
    a[0] > b[0] && a[1] > b[1] && a[2] < b[2] && a[3] < b[3];
  const isUnshared = (axis: number): boolean =>
    new Set(boxes.flatMap((box) => [box[axis], box[axis + 2]])).size === 2 * boxes.length;
  const joined = new Set(boxes.slice(0, 1));
  for (const box of joined) for (const other of boxes) if (overlap(box, other)) joined.add(other);
  return (
    boxes.length <= 4 &&
    joined.size === boxes.length &&
    isUnshared(0) &&
    isUnshared(1) &&
    boxes.every((box) => overlap(box, box) && !boxes.some((other) => isInside(box, other))) &&
    boxes.flat().every((value) => value >= 1 && value <= 50)
  );
}

function terrain(random: Random): number[][] {
  const count = random.int(1, 4);
  const side = random.size(8, 50, 10);
  const [xs, ys] = random.array(2, () => random.distinct(2 * count, 1, side));
  return listOf(count, (box) => {
    const [[left, right], [bottom, top]] = [xs, ys].map((ends) =>
      ascending(ends.slice(2 * box, 2 * box + 2)),
    );
    return [left, bottom, right, top];
  });
}

/** The whole points of the outer edge, in order: walk from the leftmost corner, turning left where it can. */
function outline(boxes: number[][]): number[][] {
  const isLand = (x: number, y: number): boolean => boxes.some((box) => overlap(box, [x, y, x, y]));
  const [startX, startY] = boxes.toSorted((a, b) => a[0] - b[0])[0];
  const points: number[][] = [];
  let [x, y, dx, dy] = [startX, startY, 0, 1];
  do {
    points.push([x, y]);
    [x, y] = [x + dx, y + dy];
    if (isLand(x + (dx - dy) / 2, y + (dy + dx) / 2)) [dx, dy] = [-dy, dx];
    else if (!isLand(x + (dx + dy) / 2, y + (dy - dx) / 2)) [dx, dy] = [dy, -dx];
  } while (x !== startX || y !== startY);
  return points;
}

function pointOf(io: Io, points: number[][]): number[] {
  const x = io.json(() => io.oneOf(points.map((point) => point[0])));
  return [x, io.json(() => io.oneOf(points.filter((point) => point[0] === x).map((point) => point[1])))];
}

export default defineProblem({
  title: "아이템 줍기",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 1, 7, 4],
          [3, 2, 5, 5],
          [4, 3, 6, 9],
          [2, 6, 8, 8],
        ],
        1,
        3,
        7,
        8,
      ],
      answer: 17,
    },
    {
      input: [
        [
          [1, 1, 8, 4],
          [2, 2, 4, 9],
          [3, 6, 9, 8],
          [6, 3, 7, 7],
        ],
        9,
        7,
        6,
        1,
      ],
      answer: 11,
    },
    { input: [[[1, 1, 5, 7]], 1, 1, 4, 7], answer: 9 },
    {
      input: [
        [
          [2, 1, 7, 5],
          [6, 4, 10, 10],
        ],
        3,
        1,
        7,
        10,
      ],
      answer: 15,
    },
    {
      input: [
        [
          [2, 2, 5, 5],
          [1, 3, 6, 4],
          [3, 1, 4, 6],
        ],
        1,
        4,
        6,
        3,
      ],
      answer: 10,
    },
  ],
  input(io) {
    const rectangle = io.json(() => io.built(terrain, isLegal));
    const points = outline(rectangle);
    const [characterX, characterY] = pointOf(io, points);
    const [itemX, itemY] = pointOf(
      io,
      points.filter(([x, y]) => x !== characterX || y !== characterY),
    );
    return { rectangle, characterX, characterY, itemX, itemY };
  },
  // The shorter way round the outline.
  answer({ rectangle, characterX, characterY, itemX, itemY }) {
    const points = outline(rectangle).map(String);
    const oneWay = Math.abs(
      points.indexOf(`${characterX},${characterY}`) - points.indexOf(`${itemX},${itemY}`),
    );
    return Math.min(oneWay, points.length - oneWay);
  },
  cases: [
    {
      en: "two edges one apart, with no way across",
      ko: "간격이 1이지만 건너갈 수 없는 두 변",
      make: () => [[[1, 1, 2, 5]], 1, 3, 2, 3],
    },
  ],
});
