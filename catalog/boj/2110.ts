import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "공유기 설치",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "5 3\n10\n0\n3\n7\n4", answer: "4" }],
  input(io) {
    const n = io.size(2, 200_000, { name: "N" });
    const routers = io.int(2, n);
    return { routers, houses: io.rows(n, () => io.int(0, 1e9, { distinct: true })) };
  },
  // Binary search on the gap, placing each router as far left as it allows.
  answer({ routers, houses }) {
    const places = ascending(houses);
    const fits = (gap: number): boolean => {
      let [placed, last] = [0, -Infinity];
      for (const place of places)
        if (place - last >= gap) {
          placed++;
          last = place;
        }
      return placed >= routers;
    };
    let [low, high] = [1, 1e9];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (fits(middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  },
  cases: [{ en: "the gap is the whole range", ko: "좌표 범위 전체가 답", make: () => ["2 2", 1e9, 0] }],
});
