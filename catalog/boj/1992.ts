import { defineProblem } from "tsjudge";
import { paintedGrid } from "../../problems/_shared/grids.ts";
import { cutUp, type Piece } from "../shared/quadtrees.ts";

function written(piece: Piece<string>): string {
  return typeof piece === "string" ? piece : `(${piece.map(written).join("")})`;
}

export default defineProblem({
  title: "쿼드트리",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    {
      input: "8\n11110000\n11110000\n00011100\n00011100\n11110000\n11110000\n11110011\n11110011",
      answer: "((110(0101))(0010)1(0001))",
    },
  ],
  input(io) {
    const n = io.size(1, 64, { name: "N", powerOf: 2 });
    return io.grid(n, n, "01");
  },
  random(random) {
    const image = paintedGrid(random, 2, random.size(0, 6, 3), [0, 1]);
    return [image.length, ...image.map((row) => row.join(""))];
  },
  answer: (image) => written(cutUp(image, 2)),
  cases: [
    {
      en: "four equal quarters that are not of one colour",
      ko: "네 영역이 서로 같지만 한 색은 아님",
      make: () => [4, "0101", "0000", "0101", "0000"],
    },
  ],
});
