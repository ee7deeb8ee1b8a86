import { defineProblem, type Random } from "tsjudge";
import { sum } from "../shared/lists.ts";

function drawThrows(random: Random): string {
  return random.array(3, () => random.int(0, 10) + random.pick("SDT") + random.pick(["", "*", "#"])).join("");
}

export default defineProblem({
  title: "[1차] 다트 게임",
  level: 1,
  samples: [
    { input: ["1S2D*3T"], answer: 37 },
    { input: ["1D2S#10S"], answer: 9 },
    { input: ["1D2S0T"], answer: 3 },
    { input: ["1S*2T*3S"], answer: 23 },
    { input: ["1D#2S*3S"], answer: 5 },
    { input: ["1T2D3D#"], answer: -4 },
    { input: ["1D2S3T*"], answer: 59 },
  ],
  input: (io) => ({
    dartResult: io.json(() => io.built(drawThrows, (text) => /^((10|\d)[SDT][*#]?){3}$/.test(text))),
  }),
  // A throw is doubled by its own star, and again by the next throw's.
  answer({ dartResult }) {
    const throws = [...dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)];
    const scores = throws.map(([, points, area, prize], turn) => {
      const own = prize === "*" ? 2 : prize === "#" ? -1 : 1;
      const next = throws[turn + 1]?.[3] === "*" ? 2 : 1;
      return Number(points) ** ("SDT".indexOf(area) + 1) * own * next;
    });
    return sum(scores);
  },
});
