import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "롤케이크 자르기",
  level: 2,
  samples: [
    { input: [[1, 2, 1, 3, 1, 4, 1, 2]], answer: 2 },
    { input: [[1, 2, 3, 1, 4]], answer: 0 },
  ],
  input: (io) => ({ topping: io.json(() => io.ints([1, 1_000_000], 1, 10_000)) }),
  // Moves the cut to the right. A kind leaves the right piece at its last place.
  answer({ topping }) {
    const lastPlace = new Map<number, number>();
    topping.forEach((kind, place) => lastPlace.set(kind, place));
    const left = new Set<number>();
    let [right, fairCuts] = [lastPlace.size, 0];
    topping.forEach((kind, place) => {
      left.add(kind);
      if (lastPlace.get(kind) === place) right--;
      if (left.size === right) fairCuts++;
    });
    return fairCuts;
  },
});
