import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "기지국 설치",
  level: 3,
  efficiency: true,
  samples: [
    { input: [11, [4, 11], 1], answer: 3 },
    { input: [16, [9], 2], answer: 3 },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 200_000_000, { name: "N", small: 30 }));
    const stations = io.json(() => io.ints([1, Math.min(n, 10_000)], 1, n, { distinct: true, sorted: true }));
    const w = io.json(() => io.size(1, 10_000, { name: "W", small: 4 }));
    return { n, stations, w };
  },
  // Fills each gap between stations, with an imagined one just out of reach past either end.
  answer({ n, stations, w }) {
    const width = 2 * w + 1;
    const places = [-w, ...stations, n + w + 1];
    return sum(
      places.slice(1).map((place, before) => Math.ceil(Math.max(0, place - places[before] - width) / width)),
    );
  },
});
