import { defineProblem } from "tsjudge";
import { regions } from "../shared/grids.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "단지번호붙이기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "5\n11001\n01001\n00100\n00000\n11110", answer: "4\n1\n2\n3\n4" }],
  input(io) {
    const n = io.size(5, 25, { name: "N" });
    return io.grid(n, n, "01");
  },
  answer(map) {
    const sizes = regions(map, (cell) => cell === "1").map((houses) => houses.length);
    return [sizes.length, ...ascending(sizes)];
  },
  cases: [
    {
      en: "one estate has ten houses, and one has two",
      ko: "집이 10채인 단지와 2채인 단지",
      make: () => [5, "11111", "11111", "00000", "11000", "00000"],
    },
  ],
});
