import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

/** Running totals of the trapezoids give each range's area as a difference. */
function integrals({ k, ranges }: { k: number; ranges: number[][] }): number[] {
  const areas = [0];
  for (let height = k; height > 1;) {
    const next = height % 2 === 0 ? height / 2 : 3 * height + 1;
    areas.push(areas.at(-1)! + (height + next) / 2);
    height = next;
  }
  return ranges.map(([start, offset]) => {
    const end = areas.length - 1 + offset;
    return start > end ? -1 : areas[end] - areas[start];
  });
}

export default defineProblem({
  title: "우박수열 정적분",
  level: 2,
  tolerance: 1e-9,
  samples: [
    {
      input: [
        5,
        [
          [0, 0],
          [0, -1],
          [2, -3],
          [3, -3],
        ],
      ],
      answer: [33, 31.5, 0, -1],
    },
    {
      input: [
        3,
        [
          [0, 0],
          [1, -2],
          [3, -3],
        ],
      ],
      answer: [47, 36, 12],
    },
  ],
  input(io) {
    const k = io.json(() => io.int(2, 10_000));
    const ranges = io.json(() => io.rows([1, 10_000], () => [io.int(0, 199), io.int(-199, 0)]));
    io.require(largest(integrals({ k, ranges })) <= 2 ** 27, "an area passes 2^27");
    return { k, ranges };
  },
  answer: integrals,
  cases: [
    {
      en: "ranges that just fit, are empty or are just reversed",
      ko: "구간의 시작과 끝이 같거나 한 칸 차이",
      make: (random) => [
        random.int(2, 10),
        random.array(random.size(1, 100), () => [random.int(0, 9), random.int(-9, 0)]),
      ],
    },
  ],
});
