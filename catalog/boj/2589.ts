import { defineProblem } from "tsjudge";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";
import { regions } from "../shared/grids.ts";
import { largest, listOf } from "../shared/lists.ts";

function longestTrip(map: string[]): number {
  // Cells are numbered with a spare column, so that rows do not touch.
  const width = map[0].length + 1;
  const cells = map.join("W");
  const land = listOf(cells.length, (cell) => cell).filter((cell) => cells[cell] === "L");
  const edges = land.flatMap((cell) =>
    [cell + 1, cell + width].filter((next) => cells[next] === "L").map((next) => [cell, next]),
  );
  const neighbours = neighboursOf(cells.length - 1, edges);
  return largest(land.map((start) => largest(hopsFrom(neighbours, start).filter(Number.isFinite))));
}

export default defineProblem({
  title: "보물섬",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [{ input: "5 7\nWLLWWWL\nLLLWLLL\nLWLWLWW\nLWLWLLL\nWLLWLWW", answer: "8" }],
  input(io) {
    const rows = io.size(1, 50, { name: "rows" });
    const columns = io.size(1, 50, { name: "columns" });
    const map = io.grid(rows, columns, "LW");
    io.require(
      regions(map, (cell) => cell === "L").some((island) => island.length > 1),
      "no two cells of land are joined",
    );
    return map;
  },
  // Searches from every cell of land.
  answer: longestTrip,
});
