import { defineProblem } from "tsjudge";
import { regions } from "../shared/grids.ts";

export default defineProblem({
  title: "적록색약",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [{ input: "5\nRRRBB\nGGBBB\nBBBRR\nBBRRR\nRRRRR", answer: "4 3" }],
  input(io) {
    const n = io.size(1, 100, { name: "N" });
    return io.grid(n, n, "RGB");
  },
  // Flood each colour alone, and then red and green as one.
  answer(picture) {
    const count = (colours: string): number => regions(picture, (cell) => colours.includes(cell)).length;
    return `${count("R") + count("G") + count("B")} ${count("RG") + count("B")}`;
  },
});
