import { defineProblem } from "tsjudge";
import { SIDES } from "../shared/grids.ts";

export default defineProblem({
  title: "방문 길이",
  level: 2,
  samples: [
    { input: ["ULURRDLLU"], answer: 7 },
    { input: ["LULLLLLLU"], answer: 7 },
  ],
  input: (io) => ({ dirs: io.json(() => io.word([1, 500], "URDL")) }),
  // A road is named by the sum of its two ends, which is the same both ways.
  answer({ dirs }) {
    const roads = new Set<string>();
    let [row, column] = [0, 0];
    for (const letter of dirs) {
      const [down, right] = SIDES["URDL".indexOf(letter)];
      if (Math.abs(row + down) > 5 || Math.abs(column + right) > 5) continue;
      roads.add(`${2 * row + down} ${2 * column + right}`);
      [row, column] = [row + down, column + right];
    }
    return roads.size;
  },
  cases: [
    {
      en: "long straight runs that reach the edge",
      ko: "경계에 닿는 긴 직진",
      make: (random) => [
        random.array(random.size(1, 40, 6), () => random.pick("URDL").repeat(random.int(1, 12))).join(""),
      ],
    },
  ],
});
