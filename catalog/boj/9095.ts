import { defineProblem } from "tsjudge";

function waysToMake(total: number): number {
  if (total <= 0) return Number(total === 0);
  return waysToMake(total - 1) + waysToMake(total - 2) + waysToMake(total - 3);
}

export default defineProblem({
  title: "1, 2, 3 더하기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  extraTime: false,
  samples: [{ input: "3\n4\n7\n10", answer: "7\n44\n274" }],
  // The statement does not bound T, so this is modest.
  input: (io) => io.rows(io.size(1, 100, { name: "T" }), () => io.int(1, 10)),
  // The last term is 1, 2 or 3.
  answer: (totals) => totals.map(waysToMake),
});
