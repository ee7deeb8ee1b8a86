import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "부족한 금액 계산하기",
  level: 1,
  samples: [{ input: [3, 20, 4], answer: 10 }],
  input(io) {
    const price = io.json(() => io.int(1, 2500));
    const money = io.json(() => io.int(1, 1_000_000_000));
    const count = io.json(() => io.int(1, 2500));
    return { price, money, count };
  },
  // The fares add up to price × (1 + 2 + … + count).
  answer: ({ price, money, count }) => Math.max(0, (price * count * (count + 1)) / 2 - money),
});
