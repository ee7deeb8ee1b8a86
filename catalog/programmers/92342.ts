import { defineProblem } from "tsjudge";
import { listOf, sum, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "양궁대회",
  level: 2,
  samples: [
    { input: [5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]], answer: [0, 2, 2, 0, 1, 0, 0, 0, 0, 0, 0] },
    { input: [1, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], answer: [-1] },
    { input: [9, [0, 0, 1, 2, 0, 1, 1, 1, 1, 1, 1]], answer: [1, 1, 2, 0, 1, 2, 2, 0, 0, 0, 0] },
    { input: [10, [0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3]], answer: [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 2] },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 10, { small: 7 }));
    const info = io.json(() =>
      io.built(
        (random) => {
          const hits = tally(random.ints(n, 0, 10));
          return listOf(11, (ring) => hits.get(ring) ?? 0);
        },
        (hits) =>
          hits.length === 11 &&
          hits.every((count) => Number.isInteger(count) && count >= 0) &&
          sum(hits) === n,
      ),
    );
    return { n, info };
  },
  // Try every set of rings to win by one arrow; the spare arrows score 0. A higher mask wins lower rings.
  answer({ n, info }) {
    let best = { lead: 0, spare: Infinity, shots: [-1] };
    for (let won = 0; won < 2 ** 10; won++) {
      const shots = info.slice(0, 10).map((theirs, ring) => ((won >> ring) & 1) * (theirs + 1));
      const spare = n - sum(shots);
      if (spare < 0) continue;
      const lead = sum(shots.map((ours, ring) => Math.sign(ours - info[ring]) * (10 - ring)));
      if (lead > best.lead || (lead === best.lead && spare >= best.spare))
        best = { lead, spare, shots: [...shots, spare] };
    }
    return best.shots;
  },
  cases: [
    {
      en: "the rival hits only high rings, so a draw may be the best",
      ko: "어피치가 높은 점수만 맞혀 비기거나 질 수 있음",
      make(random) {
        const n = random.size(1, 10, 7);
        const hits = tally(random.ints(n, 0, n - 1));
        return [n, listOf(11, (ring) => hits.get(ring) ?? 0)];
      },
    },
    {
      en: "of two equal leads, the one with an arrow on 0 wins",
      ko: "점수 차가 같으면 0점을 더 많이 맞힌 쪽이 답",
      make: () => [7, [0, 0, 0, 0, 0, 2, 0, 2, 1, 1, 1]],
    },
  ],
});
