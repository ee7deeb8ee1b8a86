import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "택배 배달과 수거하기",
  level: 2,
  samples: [
    { input: [4, 5, [1, 0, 3, 1, 2], [0, 3, 0, 4, 0]], answer: 16 },
    { input: [2, 7, [1, 0, 2, 0, 1, 0, 2], [0, 2, 0, 1, 0, 2, 0]], answer: 30 },
  ],
  input(io) {
    const cap = io.json(() => io.int(1, 50));
    const n = io.json(() => io.size(1, 100_000));
    return {
      cap,
      n,
      deliveries: io.json(() => io.ints(n, 0, 50)),
      pickups: io.json(() => io.ints(n, 0, 50)),
    };
  },
  // Each stretch of road is driven there and back once for every truckload that must cross it.
  answer({ cap, n, deliveries, pickups }) {
    let [outward, homeward, distance] = [0, 0, 0];
    for (let house = n - 1; house >= 0; house--) {
      outward += deliveries[house];
      homeward += pickups[house];
      distance += 2 * Math.ceil(Math.max(outward, homeward) / cap);
    }
    return distance;
  },
  cases: [
    {
      en: "the farthest houses need nothing",
      ko: "가장 먼 집들에 배달도 수거도 없음",
      make: () => [2, 3, [1, 0, 0], [0, 0, 0]],
    },
  ],
});
