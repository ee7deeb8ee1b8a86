import { defineProblem, type Random } from "tsjudge";
import { SIDES, cellsWhere } from "../shared/grids.ts";

/** Two people are too close if they are side by side, or both beside one empty table. */
function keepsDistance(room: string[]): boolean {
  return cellsWhere(room, (cell) => cell !== "X").every(([row, column]) => {
    const beside = SIDES.filter(([down, right]) => room[row + down]?.[column + right] === "P").length;
    return beside <= (room[row][column] === "P" ? 0 : 1);
  });
}

function roomOfTwo(random: Random): string[] {
  const room = random.grid(5, 5, () => random.pick("OX"));
  const [row, column] = random.ints(2, 0, 4);
  const near = (place: number): number => random.int(Math.max(0, place - 2), Math.min(4, place + 2));
  room[row][column] = "P";
  room[near(row)][near(column)] = "P";
  return room.map((cells) => cells.join(""));
}

export default defineProblem({
  title: "거리두기 확인하기",
  level: 2,
  samples: [
    {
      input: [
        [
          ["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"],
          ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"],
          ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"],
          ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"],
          ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"],
        ],
      ],
      answer: [1, 0, 1, 1, 1],
    },
  ],
  input: (io) => ({ places: io.json(() => io.rows(5, () => io.grid(5, 5, "OXP"))) }),
  answer: ({ places }) => places.map((room) => Number(keepsDistance(room))),
  cases: [
    {
      en: "just two people near each other in each room",
      ko: "대기실마다 가까이 앉은 두 사람만 있음",
      make: (random) => [random.array(5, () => roomOfTwo(random))],
    },
  ],
});
