import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { cellsWhere, gridOf, SIDES } from "../shared/grids.ts";

/** For each student in a teacher's sight, the empty cells between them. */
function sightLines(hall: string[][]): string[][] {
  return cellsWhere(hall, (cell) => cell === "T").flatMap(([top, left]) =>
    SIDES.flatMap(([down, right]) => {
      const between: string[] = [];
      let [row, column] = [top + down, left + right];
      for (; hall[row]?.[column] === "X"; row += down, column += right) between.push(`${row} ${column}`);
      return hall[row]?.[column] === "S" ? [between] : [];
    }),
  );
}

function canBlock(lines: string[][], obstacles: number): boolean {
  if (lines.length === 0) return true;
  return (
    obstacles > 0 &&
    lines[0].some((cell) =>
      canBlock(
        lines.filter((line) => !line.includes(cell)),
        obstacles - 1,
      ),
    )
  );
}

export default defineProblem({
  title: "감시 피하기",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [
    { input: "3\nT X S\nX X X\nS X X", answer: "YES" },
    { input: "3\nT S X\nX X X\nX X X", answer: "NO" },
  ],
  input(io) {
    const n = io.size(3, 6, { name: "N" });
    const hall = io.grid(n, n, "XST", {
      spaced: true,
      count: { T: [1, 5], S: [1, Math.min(30, n * n - 4)] },
    });
    io.require(cellsWhere(hall, (cell) => cell === "X").length >= 3, "fewer than three cells are empty");
    return hall;
  },
  // Tries each way to block the first line of sight. Spare obstacles do no harm.
  answer: (hall) => (canBlock(sightLines(hall), 3) ? "YES" : "NO"),
  cases: [
    {
      en: "no student stands next to a teacher",
      ko: "선생님 바로 옆에는 학생이 없음",
      make(random) {
        const n = random.int(4, 6);
        const hall = gridOf(n, n, () => "X");
        const places = shuffled(
          random,
          cellsWhere(hall, () => true).filter(([row, column]) => (row + column) % 2 === 0),
        );
        const teachers = random.int(1, 4);
        for (const [index, [row, column]] of places.slice(0, teachers + random.int(1, 6)).entries())
          hall[row][column] = index < teachers ? "T" : "S";
        return [n, ...hall];
      },
    },
  ],
});
