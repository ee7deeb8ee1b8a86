import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "풍선 터트리기",
  level: 3,
  samples: [
    { input: [[9, -1, -5]], answer: 3 },
    { input: [[-16, 27, 65, -2, 58, -92, -71, -68, -61, -33]], answer: 6 },
  ],
  input: (io) => ({ a: io.json(() => io.distinct([1, 1_000_000], -1e9, 1e9)) }),
  // A balloon can be last if it is the least so far from either end. Only the least of all is both.
  answer({ a }) {
    let survivors = -1;
    for (const balloons of [a, a.toReversed()]) {
      let least = Infinity;
      for (const balloon of balloons) {
        if (balloon < least) survivors++;
        least = Math.min(least, balloon);
      }
    }
    return survivors;
  },
});
