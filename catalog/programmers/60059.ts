import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { listOf } from "../shared/lists.ts";

function turned(square: number[][]): number[][] {
  return gridOf(square.length, square.length, (row, column) => square[square.length - 1 - column][row]);
}

function opens(key: number[][], lock: number[][]): boolean {
  const shifts = listOf(key.length + lock.length - 1, (index) => index + 1 - key.length);
  return shifts.some((top) =>
    shifts.some((left) =>
      lock.every((cells, row) =>
        cells.every((cell, column) => cell + (key[row - top]?.[column - left] ?? 0) === 1),
      ),
    ),
  );
}

export default defineProblem({
  title: "자물쇠와 열쇠",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 0, 0],
          [1, 0, 0],
          [0, 1, 1],
        ],
        [
          [1, 1, 1],
          [1, 1, 0],
          [1, 0, 1],
        ],
      ],
      answer: true,
    },
  ],
  input(io) {
    const square = (least: number): number[][] => {
      const side = io.length(least, 20);
      return io.grid(side, side, [0, 1]);
    };
    const key = io.json(() => square(3));
    const lock = io.json(() => square(key.length));
    // Accepted solutions keep the key on the lock, so the judge has no lock that opens only without it.
    const corners = [key[0], key.at(-1)!].flatMap((row) => [row[0], row.at(-1)]);
    io.require(lock.flat().includes(0) || corners.includes(0), "the key must stay clear of the lock");
    return { key, lock };
  },
  // Every turn of the key at every shift.
  answer: ({ key, lock }) =>
    [key, turned(key), turned(turned(key)), turned(turned(turned(key)))].some((way) => opens(way, lock)),
  cases: [
    {
      en: "the key fits, turned and partly outside the lock",
      ko: "열쇠를 돌려 자물쇠 밖에 걸쳐야 맞음",
      make(random) {
        const m = random.size(3, 20, 4);
        const n = random.size(m, 20, 5);
        let key = random.grid(m, m, () => random.int(0, 1));
        const [top, left] = random.ints(2, 1 - m, n - 1);
        const lock = gridOf(n, n, (row, column) => 1 - (key[row - top]?.[column - left] ?? 0));
        for (let turns = random.int(0, 3); turns > 0; turns--) key = turned(key);
        return [key, lock];
      },
    },
  ],
});
