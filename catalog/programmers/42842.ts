import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

/** The width and height, if a carpet has these counts. */
function carpetOf(brown: number, yellow: number): number[] | undefined {
  for (let height = 3, width = brown / 2 - 1; height <= width; height++, width--)
    if ((width - 2) * (height - 2) === yellow) return [width, height];
  return undefined;
}

export default defineProblem({
  title: "카펫",
  level: 2,
  samples: [
    { input: [10, 2], answer: [4, 3] },
    { input: [8, 1], answer: [3, 3] },
    { input: [24, 24], answer: [8, 6] },
  ],
  input(io) {
    const brown = io.json(() => io.size(8, 5000, { name: "brown", multipleOf: 2, small: 80 }));
    const innerSides = brown / 2 - 2;
    const areas = listOf(Math.floor(innerSides / 2), (index) => (index + 1) * (innerSides - index - 1));
    const yellow = io.json(() => io.oneOf(areas));
    return { brown, yellow };
  },
  // The border fixes width + height, so it tries each height.
  answer: ({ brown, yellow }) => carpetOf(brown, yellow),
  cases: [
    {
      en: "a squarer carpet has the same area",
      ko: "넓이가 같고 정사각형에 더 가까운 카펫이 있음",
      make: () => [18, 6],
    },
  ],
});
