import { defineProblem } from "tsjudge";
import { smallest, sum } from "../shared/lists.ts";

const MINERALS = ["diamond", "iron", "stone"];

/** A lone last mineral tires a stone pick just as much as an earlier five of the next softer kind. */
function endsInTie(minerals: string[]): boolean {
  const softer = MINERALS[MINERALS.indexOf(minerals.at(-1)!) + 1];
  const isSofterFive = (start: number): boolean =>
    start % 5 === 0 && minerals.slice(start, start + 5).every((mineral) => mineral === softer);
  return minerals.length % 5 === 1 && [...minerals.keys()].some(isSofterFive);
}

export default defineProblem({
  title: "광물 캐기",
  level: 2,
  samples: [
    {
      input: [
        [1, 3, 2],
        ["diamond", "diamond", "diamond", "iron", "iron", "diamond", "iron", "stone"],
      ],
      answer: 12,
    },
    {
      input: [
        [0, 1, 1],
        [
          "diamond",
          "diamond",
          "diamond",
          "diamond",
          "diamond",
          "iron",
          "iron",
          "iron",
          "iron",
          "iron",
          "diamond",
        ],
      ],
      answer: 50,
    },
  ],
  input(io) {
    const picks = io.json(() => io.ints(3, 0, 5));
    io.require(sum(picks) > 0, "there is no pick");
    const minerals = io.json(() => io.rows([5, 50], () => io.oneOf(MINERALS)));
    // The judge accepts sorting the groups by a stone pick's fatigue, so its tests lack the tie that breaks that.
    io.require(!endsInTie(minerals.slice(0, 5 * sum(picks))), "the last group ties with an earlier one");
    return { picks, minerals };
  },
  // Try each pick on the next five minerals. The picks that are left tell how far the work has got.
  answer({ picks, minerals }) {
    const known = new Map<string, number>();
    function leastFatigue(left: number[], start: number): number {
      if (start >= minerals.length || sum(left) === 0) return 0;
      const next = minerals.slice(start, start + 5).map((mineral) => MINERALS.indexOf(mineral));
      const using = (count: number, pick: number): number =>
        count === 0
          ? Infinity
          : sum(next.map((softness) => 5 ** Math.max(0, pick - softness))) +
            leastFatigue(left.with(pick, count - 1), start + 5);
      if (!known.has(left.join())) known.set(left.join(), smallest(left.map(using)));
      return known.get(left.join())!;
    }
    return leastFatigue(picks, 0);
  },
  cases: [
    {
      en: "few picks, for a long row of minerals",
      ko: "광물은 많고 곡괭이는 적음",
      make: (random) => [
        [random.int(0, 1), random.int(0, 2), random.int(1, 2)],
        random.array(5 * random.size(1, 9, 6) + 2, () => random.pick(MINERALS)),
      ],
    },
  ],
});
