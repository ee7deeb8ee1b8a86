import { defineProblem } from "tsjudge";

function leadsTo(start: string, text: string): boolean {
  if (text.length === start.length) return text === start;
  if (text.endsWith("A") && leadsTo(start, text.slice(0, -1))) return true;
  return text.startsWith("B") && leadsTo(start, [...text].slice(1).reverse().join(""));
}

export default defineProblem({
  title: "A와 B 2",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [
    { input: "A\nBAA", answer: "1" },
    { input: "A\nAB", answer: "0" },
  ],
  input(io) {
    const start = io.word([1, 49, "|S|"], "AB");
    io.endLine();
    return { start, goal: io.word([start.length + 1, 50, "|T|"], "AB") };
  },
  // Undoes the moves. A branch that starts and ends with A never branches again.
  answer: ({ start, goal }) => Number(leadsTo(start, goal)),
  cases: [
    {
      en: "T can be made from S",
      ko: "S로 T를 만들 수 있는 경우",
      make(random) {
        const start = random.string(random.int(1, 5), "AB");
        const moves = [...random.string(random.size(1, 45), "AB")];
        return [
          start,
          moves.reduce(
            (text, move) => (move === "A" ? `${text}A` : [...`${text}B`].reverse().join("")),
            start,
          ),
        ];
      },
    },
  ],
});
