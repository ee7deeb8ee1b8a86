import { defineProblem } from "tsjudge";
import { hopsFrom } from "../shared/graphs.ts";
import { listOf } from "../shared/lists.ts";

function fewestRolls(jumps: number[][]): number {
  const landing = listOf(101, (square) => square);
  for (const [from, to] of jumps) landing[from] = to;
  return hopsFrom(
    listOf(101, (square) => landing.slice(square + 1, square + 7)),
    1,
  )[100];
}

export default defineProblem({
  title: "뱀과 사다리 게임",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "1 1\n7 88\n50 20", answer: "3" }],
  input(io) {
    const ladders = io.size(1, 15, { name: "N" });
    const snakes = io.size(1, 15, { name: "M" });
    const taken = new Set<number>();
    const jumps = io.rows(ladders + snakes, (index) => {
      const free = listOf(98, (square) => square + 2).filter((square) => !taken.has(square));
      const isLadder = index < ladders;
      const from = io.oneOf(isLadder ? free.slice(0, -1) : free.slice(1));
      const to = io.oneOf(free.filter((square) => (isLadder ? square > from : square < from)));
      taken.add(from).add(to);
      return [from, to];
    });
    io.require(fewestRolls(jumps) < Infinity, "square 100 cannot be reached");
    return jumps;
  },
  // Breadth-first search over the squares where a roll can end.
  answer: fewestRolls,
  cases: [
    {
      en: "the best route takes a snake",
      ko: "뱀을 타야 더 빠른 경로",
      make: () => ["2 1", "2 60", "30 99", "61 29"],
    },
    {
      en: "a snake cannot be passed up",
      ko: "뱀이 있는 칸에 도착하면 반드시 내려가야 함",
      make: () => ["1 1", "2 88", "94 3"],
    },
  ],
});
