import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "구명보트",
  level: 2,
  efficiency: true,
  samples: [
    { input: [[70, 50, 80, 50], 100], answer: 3 },
    { input: [[70, 80, 50], 100], answer: 3 },
  ],
  input(io) {
    const people = io.json(() => io.ints([1, 50_000], 40, 240));
    const limit = io.json(() => io.int(largest(people), 240));
    return { people, limit };
  },
  // The heaviest leaves in each boat, with the lightest if they fit.
  answer({ people, limit }) {
    const weights = people.toSorted((a, b) => a - b);
    let boats = 0;
    for (let light = 0, heavy = weights.length - 1; light <= heavy; heavy--, boats++)
      if (weights[light] + weights[heavy] <= limit) light++;
    return boats;
  },
  cases: [
    {
      en: "every pair weighs exactly the limit",
      ko: "모든 짝의 무게 합이 제한과 같음",
      make: () => [[40, 60, 50, 50], 100],
    },
  ],
});
