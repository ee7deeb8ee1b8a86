import { defineProblem } from "tsjudge";
import { hanoiMoves } from "../shared/hanoi.ts";

export default defineProblem({
  title: "하노이 탑 이동 순서",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [{ input: "3", answer: "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3" }],
  input: (io) => io.size(1, 20, { name: "N", small: 8 }),
  answer: (disks) => [2 ** disks - 1, ...hanoiMoves(disks)],
});
