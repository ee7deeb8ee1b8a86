import { defineProblem, type Random } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

/** The sets, smallest first. */
function setsIn(text: string): number[][] {
  const sets = text.slice(2, -2).split("},{");
  return sets.map((set) => set.split(",").map(Number)).toSorted((a, b) => a.length - b.length);
}

function drawSets(random: Random): string {
  const tuple = random.distinct(random.size(1, 500, 6), 1, 100_000);
  const sets = tuple.map((_, last) => `{${shuffled(random, tuple.slice(0, last + 1)).join(",")}}`);
  return `{${shuffled(random, sets).join(",")}}`;
}

function isTuple(text: string): boolean {
  if (!/^\{\{[\d,{}]+\}\}$/.test(text)) return false;
  const seen = new Set<number>();
  const grows = (set: number[], index: number): boolean => {
    for (const value of set) seen.add(value);
    return [set.length, new Set(set).size, seen.size].every((size) => size === index + 1);
  };
  return (
    setsIn(text).every(grows) &&
    seen.size <= 500 &&
    [...seen].every((value) => value >= 1 && value <= 100_000)
  );
}

export default defineProblem({
  title: "튜플",
  level: 2,
  samples: [
    { input: ["{{2},{2,1},{2,1,3},{2,1,3,4}}"], answer: [2, 1, 3, 4] },
    { input: ["{{1,2,3},{2,1},{1,2,4,3},{2}}"], answer: [2, 1, 3, 4] },
    { input: ["{{20,111},{111}}"], answer: [111, 20] },
    { input: ["{{123}}"], answer: [123] },
    { input: ["{{4,2,3},{3},{2,3,4,1},{2,3}}"], answer: [3, 2, 4, 1] },
  ],
  input: (io) => ({ s: io.json(() => io.built(drawSets, isTuple)) }),
  // From the smallest set up, each brings one new number.
  answer: ({ s }) => [...new Set(setsIn(s).flat())],
});
