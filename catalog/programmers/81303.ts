import { defineProblem, type Io } from "tsjudge";
import { listOf } from "../shared/lists.ts";

type Command = [kind: string, steps?: number];

/** Follows the place of the selected row among those left, so that every command is a legal one. */
function commands(io: Io, n: number, k: number): Command[] {
  const deletedAt: number[] = [];
  let [place, stepsLeft] = [k, 1_000_000];
  const command = (): Command => {
    const last = n - deletedAt.length - 1;
    const [up, down] = [place, last - place].map((rows) => Math.min(rows, stepsLeft, 300_000));
    const room: Record<string, number> = { Z: deletedAt.length, U: up, D: down, C: last };
    const kind = io.oneOf(Object.keys(room).filter((name) => room[name] > 0));
    if (kind === "C") {
      deletedAt.push(place);
      place = Math.min(place, last - 1);
    } else if (kind === "Z") {
      if (deletedAt.pop()! <= place) place++;
    } else {
      const steps = io.int(1, room[kind]);
      place += kind === "D" ? steps : -steps;
      stepsLeft -= steps;
      return [kind, steps];
    }
    return [kind];
  };
  return io.rows([1, 200_000], () => io.joined(" ", command));
}

export default defineProblem({
  title: "표 편집",
  level: 3,
  efficiency: true,
  samples: [
    { input: [8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z"]], answer: "OOOOXOOO" },
    { input: [8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z", "U 1", "C"]], answer: "OOXOXOOO" },
  ],
  input(io) {
    const n = io.json(() => io.size(5, 1_000_000, { small: 8 }));
    const k = io.json(() => io.int(0, n - 1));
    const cmd = io.json(() => commands(io, n, k));
    return { n, k, cmd };
  },
  // A linked list of rows 1..n. A deleted row keeps its links, which lead it back.
  answer({ n, k, cmd }) {
    const above = new Int32Array(n + 2).map((_, row) => row - 1);
    const below = above.map((row) => row + 2);
    const deleted: number[] = [];
    let row = k + 1;
    for (const [kind, steps = 0] of cmd)
      if (kind === "C") {
        deleted.push(row);
        below[above[row]] = below[row];
        above[below[row]] = above[row];
        row = below[row] > n ? above[row] : below[row];
      } else if (kind === "Z") {
        const restored = deleted.pop()!;
        below[above[restored]] = above[below[restored]] = restored;
      } else for (let step = 0; step < steps; step++) row = (kind === "U" ? above : below)[row];
    const marks = listOf(n, () => "O");
    for (const gone of deleted) marks[gone - 1] = "X";
    return marks.join("");
  },
});
