import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "점프 점프",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "5\n2 3 1 0 0", answer: "2" },
    { input: "3\n1 0 5", answer: "-1" },
  ],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    io.endLine();
    return io.ints(n, 0, 100);
  },
  // Each jump extends the reach as far as any cell within it allows.
  answer(cells) {
    let jumps = 0;
    for (let reach = 0; reach < cells.length - 1; jumps++) {
      const next = largest(cells.slice(0, reach + 1).map((length, cell) => cell + length));
      if (next === reach) return -1;
      reach = next;
    }
    return jumps;
  },
  cases: [
    {
      en: "short jumps and some dead ends",
      ko: "점프가 짧고 0인 칸이 섞여 있음",
      make(random) {
        const n = random.size(2, 1000);
        return [n, random.ints(n, 0, 3)];
      },
    },
  ],
});
