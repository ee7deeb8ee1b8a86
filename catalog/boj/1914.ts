import { defineProblem } from "tsjudge";
import { hanoiMoves } from "../shared/hanoi.ts";

export default defineProblem({
  title: "하노이 탑",
  level: "Gold",
  timeLimitMs: 6000,
  memoryLimitMb: 128,
  samples: [{ input: "3", answer: "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3" }],
  input: (io) => io.size(1, 100, { name: "N" }),
  // Between the two ranges the output is too long for a small input.
  random: (random) => [random.pick([false, true]) ? random.int(21, 100) : random.size(1, 20, 8)],
  answer: (disks) => [String(2n ** BigInt(disks) - 1n), ...(disks <= 20 ? hanoiMoves(disks) : [])],
  cases: [
    {
      en: "the fewest disks whose moves are not printed",
      ko: "과정을 출력하지 않는 가장 작은 N",
      make: () => [21],
    },
    { en: "the most disks whose moves are printed", ko: "과정을 출력하는 가장 큰 N", make: () => [20] },
  ],
});
