import { defineProblem } from "tsjudge";
import { popcountBig } from "../../problems/lib/numbers/integers.ts";
import { cellsWhere, gridOf, SIDES, type Cell } from "../shared/grids.ts";
import { largest, listOf } from "../shared/lists.ts";

const [EMPTY, WALL] = [0, 6];
/** The sides that each kind of camera watches before it is turned. */
const WATCHED = [[], [0], [0, 2], [0, 1], [0, 1, 2], [0, 1, 2, 3]];

/** The empty cells in a line of sight, as bits. */
function sight(office: number[][], [row, column]: Cell, side: Cell): bigint {
  const cell = office[row]?.[column] ?? WALL;
  if (cell === WALL) return 0n;
  return (
    (BigInt(cell === EMPTY) << BigInt(8 * row + column)) |
    sight(office, [row + side[0], column + side[1]], side)
  );
}

export default defineProblem({
  title: "감시",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 4\n0 0 0 0\n0 3 6 0\n0 0 0 1", answer: "4" }],
  input(io) {
    const n = io.size(1, 8, { name: "N", small: 5 });
    const m = io.size(1, 8, { name: "M", small: 5 });
    let cameras = 0;
    return io.rows(n, () =>
      listOf(m, () => {
        const cell = io.oneOf(cameras < 8 ? [EMPTY, WALL, 5, 2, 4, 3, 1] : [EMPTY, WALL]);
        if (cell !== EMPTY && cell !== WALL) cameras++;
        return cell;
      }),
    );
  },
  // Camera by camera, every set of cells that can be watched.
  answer(office) {
    let covers = new Set([0n]);
    for (const place of cellsWhere(office, (cell) => cell !== EMPTY && cell !== WALL)) {
      const sides = WATCHED[office[place[0]][place[1]]];
      const views = listOf(4, (turns) =>
        sides.reduce((view, side) => view | sight(office, place, SIDES[(side + turns) % 4]), 0n),
      );
      covers = new Set([...covers].flatMap((cover) => views.map((view) => cover | view)));
    }
    return cellsWhere(office, (cell) => cell === EMPTY).length - largest(Array.from(covers, popcountBig));
  },
  cases: [
    {
      en: "cameras stand apart in an open office",
      ko: "넓은 사무실에 CCTV가 흩어져 있음",
      make(random) {
        const [n, m] = [random.size(3, 8, 7), random.size(3, 8, 7)];
        const office = gridOf(n, m, () => EMPTY);
        for (const [row, column] of random.points(random.size(1, 8, 5), [0, n - 1], [0, m - 1]))
          office[row][column] = random.int(1, WALL);
        return [[n, m], ...office];
      },
    },
    {
      en: "four cameras of one kind each face a different way",
      ko: "같은 종류의 CCTV 네 대가 모두 다른 방향을 봐야 함",
      make(random) {
        const office = gridOf(6, 6, () => EMPTY);
        office[0][1] = office[1][5] = office[5][4] = office[4][0] = random.int(1, 4);
        return ["6 6", ...office];
      },
    },
  ],
});
