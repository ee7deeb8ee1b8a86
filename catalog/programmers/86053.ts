import { defineProblem } from "tsjudge";
import { firstTrue } from "../../problems/lib/search/binary-search.ts";
import { listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "금과 은 운반하기",
  level: 3,
  samples: [
    { input: [10, 10, [100], [100], [7], [10]], answer: 50 },
    { input: [90, 500, [70, 70, 0], [0, 0, 500], [100, 100, 2], [4, 8, 1]], answer: 499 },
  ],
  input(io) {
    const [a, b] = ["a", "b"].map((name) => io.json(() => io.size(0, 1e9, { name, small: 20 })));
    const g = io.json(() => io.ints([1, 100_000], 0, 1e9));
    const s = io.json(() => io.ints(g.length, 0, 1e9));
    io.require(a <= sum(g) && b <= sum(s), "the cities hold too little");
    const w = io.json(() => io.ints(g.length, 1, 100));
    const t = io.json(() => io.ints(g.length, 1, 100_000));
    return { a, b, g, s, w, t };
  },
  // Searches for the first time by which the trucks can bring enough gold, enough silver, and enough of both.
  answer: ({ a, b, g, s, w, t }) =>
    firstTrue(0, 4e14 + 1, (time) => {
      let [gold, silver, both] = [0, 0, 0];
      for (let city = 0; city < g.length; city++) {
        const load = w[city] * Math.floor((time + t[city]) / (2 * t[city]));
        gold += Math.min(load, g[city]);
        silver += Math.min(load, s[city]);
        both += Math.min(load, g[city] + s[city]);
      }
      return gold >= a && silver >= b && both >= a + b;
    }),
  cases: [
    {
      en: "one slow truck carries everything",
      ko: "가장 느린 트럭 한 대가 전부 운반",
      make: () => [1e9, 1e9, [1e9], [1e9], [1], [100_000]],
    },
    {
      en: "the cities hold barely enough",
      ko: "도시들의 금과 은이 빠듯함",
      make(random) {
        const cities = random.size(1, 100_000, 4);
        const [g, s] = listOf(2, () => random.ints(cities, 0, 9));
        return [
          random.int(1, sum(g) + 1) - 1,
          sum(s),
          g,
          s,
          random.ints(cities, 1, 4),
          random.ints(cities, 1, 5),
        ];
      },
    },
  ],
});
