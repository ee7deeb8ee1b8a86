import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

const DAYS = 10;

export default defineProblem({
  title: "할인 행사",
  level: 2,
  samples: [
    {
      input: [
        ["banana", "apple", "rice", "pork", "pot"],
        [3, 2, 2, 2, 1],
        [
          "chicken",
          "apple",
          "apple",
          "banana",
          "rice",
          "apple",
          "pork",
          "banana",
          "pork",
          "rice",
          "pot",
          "banana",
          "apple",
          "banana",
        ],
      ],
      answer: 3,
    },
    {
      input: [
        ["apple"],
        [10],
        ["banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana"],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const want = io.json(() => io.rows([1, 10], () => io.word([1, 12], "a-z", { distinct: true })));
    let left = DAYS;
    const number = io.json(() =>
      io.rows(want.length, (index) => {
        const later = want.length - 1 - index;
        const count = io.int(later === 0 ? left : 1, left - later);
        left -= count;
        return count;
      }),
    );
    const discount = io.json(() => io.rows([DAYS, 100_000], () => io.word([1, 12], "a-z")));
    return { want, number, discount };
  },
  // Slides a window of ten days, counting the products in it.
  answer({ want, number, discount }) {
    const onSale = new Map<string, number>();
    let days = 0;
    discount.forEach((product, day) => {
      onSale.set(product, (onSale.get(product) ?? 0) + 1);
      if (day >= DAYS) onSale.set(discount[day - DAYS], onSale.get(discount[day - DAYS])! - 1);
      if (want.every((wanted, index) => onSale.get(wanted) === number[index])) days++;
    });
    return days;
  },
  cases: [
    {
      en: "the wanted products keep coming on sale",
      ko: "원하는 제품이 반복해서 할인됨",
      make: (random) => {
        const products = ["apple", "rice", "pot", "pork"];
        const basket = random.array(DAYS, () => random.pick(products));
        const discount = random.array(random.size(DAYS, 100_000, 25), (day) => basket[day % DAYS]);
        for (let changes = random.int(0, 2); changes > 0; changes--)
          discount[random.int(0, discount.length - 1)] = random.pick([...products, "egg"]);
        const counts = tally(basket);
        return [[...counts.keys()], [...counts.values()], discount];
      },
    },
  ],
});
