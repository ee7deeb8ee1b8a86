import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "[카카오 인턴] 보석 쇼핑",
  level: 3,
  efficiency: true,
  samples: [
    { input: [["DIA", "RUBY", "RUBY", "DIA", "DIA", "EMERALD", "SAPPHIRE", "DIA"]], answer: [3, 7] },
    { input: [["AA", "AB", "AC", "AA", "AC"]], answer: [1, 3] },
    { input: [["XYZ", "XYZ", "XYZ"]], answer: [1, 1] },
    { input: [["ZZZ", "YYY", "NNNN", "YYY", "BBB"]], answer: [1, 5] },
  ],
  input: (io) => ({ gems: io.json(() => io.rows([1, 100_000], () => io.word([1, 10], "A-Z"))) }),
  // A window that drops its first gem while it has another of that kind.
  answer({ gems }) {
    const kinds = new Set(gems).size;
    const lastPlaces = new Map<string, number>();
    let [best, start] = [[1, gems.length], 0];
    for (const [end, gem] of gems.entries()) {
      lastPlaces.set(gem, end);
      while (lastPlaces.get(gems[start])! > start) start++;
      if (lastPlaces.size === kinds && end - start < best[1] - best[0]) best = [start + 1, end + 1];
    }
    return best;
  },
  cases: [
    {
      en: "a few kinds repeat many times",
      ko: "몇 가지 보석이 여러 번 반복됨",
      make: (random) => [random.string(random.size(1, 100_000, 14), "ABCD").split("")],
    },
  ],
});
