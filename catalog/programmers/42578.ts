import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "의상",
  level: 2,
  samples: [
    {
      input: [
        [
          ["yellow_hat", "headgear"],
          ["blue_sunglasses", "eyewear"],
          ["green_turban", "headgear"],
        ],
      ],
      answer: 5,
    },
    {
      input: [
        [
          ["crow_mask", "face"],
          ["blue_sunglasses", "face"],
          ["smoky_makeup", "face"],
        ],
      ],
      answer: 3,
    },
  ],
  input(io) {
    const name = (distinct: boolean): string => plainName(io, [1, 20], "a-z_", { distinct });
    return { clothes: io.json(() => io.rows([1, 30], () => [name(true), name(false)])) };
  },
  // Each kind gives one of its items or none, and wearing nothing does not count.
  answer({ clothes }) {
    const counts = tally(clothes.map(([, kind]) => kind));
    return [...counts.values()].reduce((outfits, count) => outfits * (count + 1), 1) - 1;
  },
  cases: [
    {
      en: "a few kinds with several items each",
      ko: "종류마다 의상이 여러 개",
      make: (random) => [
        random.array(random.size(1, 30), (index) => [
          "item_" + "abcdef"[index % 6] + "abcde"[index % 5],
          random.pick(["hat", "top", "shoes", "face"]),
        ]),
      ],
    },
  ],
});
