import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "스타트링크",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "7 2 3 3 2", answer: "2" },
    { input: "5 1 2 2 0", answer: "use the stairs" },
  ],
  input(io) {
    const floors = io.size(1, 1_000_000, { name: "F", small: 15 });
    const [start, goal] = io.ints(2, 1, floors);
    const [up, down] = io.ints(2, 0, 1_000_000);
    return { floors, start, goal, up, down };
  },
  // Breadth-first search over the floors.
  answer({ floors, start, goal, up, down }) {
    const presses = new Int32Array(floors + 1).fill(-1);
    presses[start] = 0;
    const queue = [start];
    for (const floor of queue)
      for (const next of [floor + up, floor - down])
        if (next >= 1 && next <= floors && presses[next] < 0) {
          presses[next] = presses[floor] + 1;
          queue.push(next);
        }
    return presses[goal] < 0 ? "use the stairs" : presses[goal];
  },
  cases: [
    {
      en: "both buttons are needed",
      ko: "두 버튼을 번갈아 눌러야 함",
      make(random) {
        const floors = random.size(5, 1_000_000, 20);
        return [[floors, ...random.ints(2, 1, floors), ...random.ints(2, 1, 7)]];
      },
    },
    { en: "there is no floor 0", ko: "0층을 거칠 수 없음", make: () => ["3 2 3 3 2"] },
  ],
});
