import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const LAST_BLOCK = 10_000_000;

/** The greatest divisor below `place` that is on a block. */
function blockAt(place: number): number {
  let block = place === 1 ? 0 : 1;
  for (let divisor = 2; divisor * divisor <= place; divisor++) {
    if (place % divisor !== 0) continue;
    if (place / divisor <= LAST_BLOCK) return place / divisor;
    block = divisor;
  }
  return block;
}

export default defineProblem({
  title: "숫자 블록",
  level: 2,
  efficiency: true,
  samples: [{ input: [1, 10], answer: [0, 1, 1, 2, 1, 3, 1, 4, 3, 5] }],
  input(io) {
    const begin = io.json(() => io.int(1, 1e9));
    const end = io.json(() => io.size(begin, Math.min(begin + 5000, 1e9), { name: "end" }));
    return { begin, end };
  },
  answer: ({ begin, end }) => listOf(end - begin + 1, (offset) => blockAt(begin + offset)),
  cases: [
    {
      en: "the last block is just in reach",
      ko: "10,000,000번 블록이 놓이는 경계",
      make: () => [19_999_998, 20_000_004],
    },
    {
      en: "the longest stretch at the end of the road",
      ko: "도로 끝의 가장 긴 구간",
      make: () => [1e9 - 5000, 1e9],
    },
  ],
});
