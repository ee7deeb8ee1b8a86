import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

export default defineProblem({
  title: "혼자서 하는 틱택토",
  level: 2,
  samples: [
    { input: [["O.X", ".O.", "..X"]], answer: 1 },
    { input: [["OOO", "...", "XXX"]], answer: 0 },
    { input: [["...", ".X.", "..."]], answer: 0 },
    { input: [["...", "...", "..."]], answer: 1 },
  ],
  input: (io) => ({ board: io.json(() => io.grid(3, 3, ".OX")) }),
  // The turns must alternate, and whoever is to move must not have a line.
  answer({ board }) {
    const cells = [...board.join("")];
    const count = (mark: string): number => cells.filter((cell) => cell === mark).length;
    const lead = count("O") - count("X");
    if (lead !== 0 && lead !== 1) return 0;
    return Number(!LINES.some((line) => [...line].every((place) => cells[Number(place)] === "OX"[lead])));
  },
  cases: [
    {
      en: "the turns alternate, but may go on after a win",
      ko: "차례는 지켰지만 승부가 난 뒤에도 두었을 수 있음",
      make(random) {
        const cells = shuffled(random, [..."OXOXOXOXO".slice(0, random.int(5, 9)).padEnd(9, ".")]);
        return [cells.join("").match(/.../g)];
      },
    },
    {
      en: "the last move makes two lines at once",
      ko: "마지막 수로 두 줄이 동시에 완성됨",
      make: () => [["OOO", "OXX", "OXX"]],
    },
    {
      en: "play goes on after a line is complete",
      ko: "한 줄이 완성된 뒤에도 게임을 계속함",
      make(random) {
        const line = random.pick(LINES);
        const [winner, others] = random.pick([
          ["O", "XXX..."],
          ["X", "OOOO.."],
        ]);
        const rest = shuffled(random, [...others]);
        return [
          [..."012345678"]
            .map((place) => (line.includes(place) ? winner : rest.pop()))
            .join("")
            .match(/.../g),
        ];
      },
    },
  ],
});
