import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "오큰수",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "5\n4 2 2 6 1", answer: "6 6 6 -1 -1" }],
  input(io) {
    const n = io.size(1, 1_000_000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1_000_000);
  },
  // A stack holds the places that still wait for a greater value.
  answer(values) {
    const greater = values.map(() => -1);
    const waiting: number[] = [];
    for (const [place, value] of values.entries()) {
      while (waiting.length > 0 && values[waiting.at(-1)!] < value) greater[waiting.pop()!] = value;
      waiting.push(place);
    }
    return [greater];
  },
});
