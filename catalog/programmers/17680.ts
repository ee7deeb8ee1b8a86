import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "[1차] 캐시",
  level: 2,
  samples: [
    {
      input: [3, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "Jeju", "Pangyo", "Seoul", "NewYork", "LA"]],
      answer: 50,
    },
    {
      input: [3, ["Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul"]],
      answer: 21,
    },
    {
      input: [
        2,
        [
          "Jeju",
          "Pangyo",
          "Seoul",
          "NewYork",
          "LA",
          "SanFrancisco",
          "Seoul",
          "Rome",
          "Paris",
          "Jeju",
          "NewYork",
          "Rome",
        ],
      ],
      answer: 60,
    },
    {
      input: [
        5,
        [
          "Jeju",
          "Pangyo",
          "Seoul",
          "NewYork",
          "LA",
          "SanFrancisco",
          "Seoul",
          "Rome",
          "Paris",
          "Jeju",
          "NewYork",
          "Rome",
        ],
      ],
      answer: 52,
    },
    { input: [2, ["Jeju", "Pangyo", "NewYork", "newyork"]], answer: 16 },
    { input: [0, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA"]], answer: 25 },
  ],
  input(io) {
    const cacheSize = io.json(() => io.size(0, 30, { name: "cacheSize", small: 4 }));
    const cities = io.json(() => io.rows([1, 100_000], () => io.word([1, 20], "a-zA-Z")));
    return { cacheSize, cities };
  },
  // A Set keeps the order of use, so its first city is the one to drop.
  answer({ cacheSize, cities }) {
    const cache = new Set<string>();
    let time = 0;
    for (const city of cities) {
      time += cache.delete(city.toLowerCase()) ? 1 : 5;
      cache.add(city.toLowerCase());
      const [oldest] = cache;
      if (cache.size > cacheSize) cache.delete(oldest);
    }
    return time;
  },
  cases: [
    {
      en: "a few cities come again and again",
      ko: "몇 안 되는 도시가 거듭 나옴",
      make: (random) => [
        random.int(1, 4),
        random.array(random.size(4, 1000, 20), () => random.pick("abcdeA")),
      ],
    },
    {
      en: "no cache, and the same city twice",
      ko: "캐시 크기가 0이고 같은 도시가 연달아 나옴",
      make: () => [0, ["Jeju", "Jeju"]],
    },
  ],
});
