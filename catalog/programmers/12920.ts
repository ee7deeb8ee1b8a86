import { defineProblem } from "tsjudge";
import { Heap } from "../../problems/lib/heap.ts";

export default defineProblem({
  title: "선입 선출 스케줄링",
  level: 3,
  efficiency: true,
  samples: [{ input: [6, [1, 2, 3]], answer: 2 }],
  input(io) {
    const n = io.json(() => io.size(1, 50_000, { name: "n", small: 30 }));
    return { n, cores: io.json(() => io.ints([2, 10_000], 1, 10_000)) };
  },
  // Each job goes to the core that is free first.
  answer({ n, cores }) {
    const free = new Heap<{ time: number; core: number }>((a, b) => a.time - b.time || a.core - b.core);
    for (const core of cores.keys()) free.push({ time: 0, core });
    for (let job = 1; job < n; job++) {
      const { time, core } = free.pop()!;
      free.push({ time: time + cores[core], core });
    }
    return free.peek()!.core + 1;
  },
});
