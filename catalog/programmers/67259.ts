import { defineProblem } from "tsjudge";
import { costsFrom } from "../shared/graphs.ts";
import { cellsWhere } from "../shared/grids.ts";

function leastCost(board: number[][]): number {
  const n = board.length;
  // A cell is two nodes: one for driving across, and the next for driving up or down.
  const nodeOf = (row: number, column: number): number => 2 * (row * n + column);
  const edges: number[][] = [];
  for (const [row, column] of cellsWhere(board, (cell) => cell === 0)) {
    const node = nodeOf(row, column);
    const isEnd = row === column && (row === 0 || row === n - 1);
    edges.push([node, node + 1, isEnd ? 0 : 500]);
    if (board[row][column + 1] === 0) edges.push([node, nodeOf(row, column + 1), 100]);
    if (board[row + 1]?.[column] === 0) edges.push([node + 1, nodeOf(row + 1, column) + 1, 100]);
  }
  return costsFrom(2 * n * n - 1, edges, 0).at(-1)!;
}

export default defineProblem({
  title: "[카카오 인턴] 경주로 건설",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      ],
      answer: 900,
    },
    {
      input: [
        [
          [0, 0, 0, 0, 0, 0, 0, 1],
          [0, 0, 0, 0, 0, 0, 0, 0],
          [0, 0, 0, 0, 0, 1, 0, 0],
          [0, 0, 0, 0, 1, 0, 0, 0],
          [0, 0, 0, 1, 0, 0, 0, 1],
          [0, 0, 1, 0, 0, 0, 1, 0],
          [0, 1, 0, 0, 0, 1, 0, 0],
          [1, 0, 0, 0, 0, 0, 0, 0],
        ],
      ],
      answer: 3800,
    },
    {
      input: [
        [
          [0, 0, 1, 0],
          [0, 0, 0, 0],
          [0, 1, 0, 1],
          [1, 0, 0, 0],
        ],
      ],
      answer: 2100,
    },
    {
      input: [
        [
          [0, 0, 0, 0, 0, 0],
          [0, 1, 1, 1, 1, 0],
          [0, 0, 1, 0, 0, 0],
          [1, 0, 0, 1, 0, 1],
          [0, 1, 0, 0, 0, 1],
          [0, 0, 0, 0, 0, 0],
        ],
      ],
      answer: 3200,
    },
  ],
  input(io) {
    const board = io.json(() => {
      const n = io.length(3, 25, "N");
      return io.grid(n, n, [0, 1], {
        at: [
          [0, 0, 0],
          [-1, -1, 0],
        ],
      });
    });
    io.require(leastCost(board) < Infinity, "the end cannot be reached");
    return { board };
  },
  answer: ({ board }) => leastCost(board),
  cases: [
    {
      en: "the dearer way into a cell saves a corner later",
      ko: "어떤 칸에 더 비싸게 도착해야 코너를 아낌",
      make: () => [
        [
          [0, 0, 0, 0, 0],
          [0, 1, 1, 1, 0],
          [0, 0, 1, 0, 0],
          [1, 0, 0, 0, 1],
          [1, 1, 1, 0, 0],
        ],
      ],
    },
  ],
});
