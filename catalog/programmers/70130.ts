import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "스타 수열",
  level: 3,
  samples: [
    { input: [[0]], answer: 0 },
    { input: [[5, 2, 3, 3, 5, 3]], answer: 4 },
    { input: [[0, 3, 3, 0, 7, 2, 0, 2, 2, 0]], answer: 8 },
  ],
  input(io) {
    const a = io.json(() => {
      const length = io.length(1, 500_000);
      return io.ints(length, 0, length - 1);
    });
    return { a };
  },
  // For every value at once, takes each pair of different neighbours that holds it and starts after its last pair.
  answer({ a }) {
    const pairs = a.map(() => 0);
    const firstFree = a.map(() => 0);
    for (let place = 0; place + 1 < a.length; place++) {
      if (a[place] === a[place + 1]) continue;
      for (const value of [a[place], a[place + 1]])
        if (firstFree[value] <= place) {
          pairs[value]++;
          firstFree[value] = place + 2;
        }
    }
    return 2 * largest(pairs);
  },
});
