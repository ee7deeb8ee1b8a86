import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

interface Sale {
  users: number[][];
  emoticons: number[];
}

/** Tries every choice of discounts, carrying along what each user has spent. */
function bestOutcome(
  { users, emoticons }: Sale,
  discounted: (price: number, rate: number) => number,
): number[] {
  function best(item: number, spent: number[]): number[] {
    if (item === emoticons.length) {
      const paid = spent.filter((cost, user) => cost < users[user][1]);
      return [users.length - paid.length, sum(paid)];
    }
    const outcomes = [10, 20, 30, 40].map((rate) => {
      const price = discounted(emoticons[item], rate);
      return best(
        item + 1,
        spent.map((cost, user) => (rate >= users[user][0] ? cost + price : cost)),
      );
    });
    return outcomes.sort((a, b) => b[0] - a[0] || b[1] - a[1])[0];
  }
  return best(
    0,
    users.map(() => 0),
  );
}

function exactOutcome(sale: Sale): number[] {
  return bestOutcome(sale, (price, rate) => (price / 100) * (100 - rate));
}

export default defineProblem({
  title: "이모티콘 할인행사",
  level: 2,
  samples: [
    {
      input: [
        [
          [40, 10000],
          [25, 10000],
        ],
        [7000, 9000],
      ],
      answer: [1, 5400],
    },
    {
      input: [
        [
          [40, 2900],
          [23, 10000],
          [11, 5200],
          [5, 5900],
          [40, 3100],
          [27, 9200],
          [32, 6900],
        ],
        [1300, 1500, 1600, 4900],
      ],
      answer: [4, 13860],
    },
  ],
  input(io) {
    const sale = {
      users: io.json(() =>
        io.rows([1, 100], () => [io.int(1, 40), io.int(100, 1_000_000, { multipleOf: 100 })]),
      ),
      emoticons: io.json(() => io.ints([1, 7], 100, 1_000_000, { multipleOf: 100 })),
    };
    // The judge accepts this inexact arithmetic, so its tests have no sale where the error shows.
    const inexact = bestOutcome(sale, (price, rate) => price * (1 - rate / 100));
    io.require(String(inexact) === String(exactOutcome(sale)), "a rounding error changes the answer");
    return sale;
  },
  answer: exactOutcome,
  cases: [
    {
      en: "a user spends exactly the threshold",
      ko: "구매 비용이 기준 가격과 정확히 같음",
      make: () => [[[10, 9000]], [10_000]],
    },
  ],
});
