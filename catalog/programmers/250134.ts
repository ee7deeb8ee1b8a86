import { defineProblem, type Random } from "tsjudge";
import { ascending } from "../shared/lists.ts";

const WALL = 5;

function makeMaze(random: Random): number[][] {
  const rows = random.size(1, 4);
  const columns = random.size(Math.ceil(4 / rows), 4);
  const ends = random.distinct(4, 0, rows * columns - 1);
  return random.grid(
    rows,
    columns,
    (row, column) => ends.indexOf(row * columns + column) + 1 || random.pick([0, 0, 0, WALL]),
  );
}

function isLegal(maze: number[][]): boolean {
  const marks = maze.flat().filter((cell) => cell !== 0 && cell !== WALL);
  return (
    maze.length <= 4 &&
    maze.every((row) => row.length === maze[0].length && row.length <= 4) &&
    ascending(marks).join() === "1,2,3,4"
  );
}

export default defineProblem({
  title: "[PCCP 기출문제] 4번 / 수레 움직이기",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 4],
          [0, 0],
          [2, 3],
        ],
      ],
      answer: 3,
    },
    {
      input: [
        [
          [1, 0, 2],
          [0, 0, 0],
          [5, 0, 5],
          [4, 0, 3],
        ],
      ],
      answer: 7,
    },
    {
      input: [
        [
          [1, 5],
          [2, 5],
          [4, 5],
          [3, 5],
        ],
      ],
      answer: 0,
    },
    { input: [[[4, 1, 2, 3]]], answer: 0 },
  ],
  input: (io) => ({ maze: io.json(() => io.built(makeMaze, isLegal)) }),
  // Tries every pair of routes, turn by turn. A cart is its cell and a bit mask of those that it has visited.
  answer({ maze }) {
    const width = maze[0].length;
    const cells = maze.flat();
    const [redStart, blueStart, redGoal, blueGoal] = [1, 2, 3, 4].map((mark) => cells.indexOf(mark));
    const exits = cells.map((_, cell) =>
      [
        cell - width,
        cell + width,
        cell % width > 0 ? cell - 1 : -1,
        (cell + 1) % width > 0 ? cell + 1 : -1,
      ].filter((next) => (cells[next] ?? WALL) !== WALL),
    );
    const movesOf = (cell: number, visited: number, goal: number): number[] =>
      cell === goal ? [cell] : exits[cell].filter((next) => !(visited & (1 << next)));
    let fewest = Infinity;
    const play = (
      red: number,
      blue: number,
      redVisited: number,
      blueVisited: number,
      turns: number,
    ): void => {
      if (red === redGoal && blue === blueGoal) fewest = Math.min(fewest, turns);
      if (turns >= fewest) return;
      for (const nextRed of movesOf(red, redVisited, redGoal))
        for (const nextBlue of movesOf(blue, blueVisited, blueGoal))
          if (nextRed !== nextBlue && (nextRed !== blue || nextBlue !== red))
            play(nextRed, nextBlue, redVisited | (1 << nextRed), blueVisited | (1 << nextBlue), turns + 1);
    };
    play(redStart, blueStart, 1 << redStart, 1 << blueStart, 0);
    return fewest < Infinity ? fewest : 0;
  },
});
