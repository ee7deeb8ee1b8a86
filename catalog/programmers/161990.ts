import { defineProblem } from "tsjudge";
import { cellsWhere } from "../shared/grids.ts";
import { largest, listOf, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "바탕화면 정리",
  level: 1,
  samples: [
    { input: [[".#...", "..#..", "...#."]], answer: [0, 1, 3, 4] },
    { input: [["..........", ".....#....", "......##..", "...##.....", "....#....."]], answer: [1, 3, 5, 8] },
    {
      input: [[".##...##.", "#..#.#..#", "#...#...#", ".#.....#.", "..#...#..", "...#.#...", "....#...."]],
      answer: [0, 0, 7, 9],
    },
    { input: [["..", "#."]], answer: [1, 0, 2, 1] },
  ],
  input(io) {
    const wallpaper = io.json(() => io.grid([1, 50], [1, 50], ".#"));
    io.require(
      wallpaper.some((row) => row.includes("#")),
      "there is no file",
    );
    return { wallpaper };
  },
  // The smallest box around the files.
  answer({ wallpaper }) {
    const files = cellsWhere(wallpaper, (cell) => cell === "#");
    const rows = files.map(([row]) => row);
    const columns = files.map(([, column]) => column);
    return [smallest(rows), smallest(columns), largest(rows) + 1, largest(columns) + 1];
  },
  cases: [
    {
      en: "files at one-digit and two-digit places",
      ko: "파일의 좌표에 한 자리 수와 두 자리 수가 섞임",
      make: () => [["..#.......#"]],
    },
    {
      en: "one file, in the last cell of the largest desktop",
      ko: "가장 큰 바탕화면의 마지막 칸에만 파일이 있음",
      make: () => [listOf(50, (row) => (row === 49 ? "#" : "").padStart(50, "."))],
    },
  ],
});
