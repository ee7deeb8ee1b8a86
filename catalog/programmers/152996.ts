import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

export default defineProblem({
  title: "시소 짝꿍",
  level: 2,
  samples: [{ input: [[100, 180, 360, 100, 270]], answer: 4 }],
  input: (io) => ({ weights: io.json(() => io.ints([2, 100_000], 100, 1000)) }),
  // Count each weight, and pair it with itself and with 3/2, 4/2 and 4/3 of it.
  answer({ weights }) {
    const counts = tally(weights);
    let pairs = 0;
    for (const [weight, count] of counts) {
      pairs += (count * (count - 1)) / 2;
      for (const heavier of [(weight * 3) / 2, weight * 2, (weight * 4) / 3])
        pairs += count * (counts.get(heavier) ?? 0);
    }
    return pairs;
  },
  cases: [
    {
      en: "repeated weights in the ratios 2:3:4",
      ko: "2:3:4 비율의 몸무게가 여러 번 나옴",
      make(random) {
        const unit = random.int(50, 166);
        return [random.ints(random.size(2, 100_000), 2, 6).map((times) => times * unit)];
      },
    },
  ],
});
