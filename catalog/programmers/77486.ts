import { defineProblem } from "tsjudge";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "다단계 칫솔 판매",
  level: 3,
  samples: [
    {
      input: [
        ["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"],
        ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"],
        ["young", "john", "tod", "emily", "mary"],
        [12, 4, 2, 5, 10],
      ],
      answer: [360, 958, 108, 0, 450, 18, 180, 1080],
    },
    {
      input: [
        ["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"],
        ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"],
        ["sam", "emily", "jaimie", "edward"],
        [2, 3, 5, 4],
      ],
      answer: [0, 110, 378, 180, 270, 450, 0, 0],
    },
  ],
  input(io) {
    const enroll = io.json(() =>
      io.rows([1, 10_000], () => plainName(io, [1, 10], "a-z", { distinct: true })),
    );
    const earlier = ["-"];
    const referral = io.json(() =>
      io.rows(enroll.length, (member) => {
        const referrer = io.oneOf(earlier);
        earlier.push(enroll[member]);
        return referrer;
      }),
    );
    const seller = io.json(() => io.rows([1, 100_000], () => io.oneOf(enroll)));
    const amount = io.json(() => io.ints(seller.length, 1, 100));
    return { enroll, referral, seller, amount };
  },
  // Each sale climbs by itself, until nothing is left to pass on.
  answer({ enroll, referral, seller, amount }) {
    const places = new Map(enroll.map((name, place) => [name, place]));
    const profits = enroll.map(() => 0);
    for (const [sale, name] of seller.entries()) {
      let member = places.get(name);
      for (
        let money = 100 * amount[sale];
        member !== undefined && money > 0;
        money = Math.floor(money / 10)
      ) {
        profits[member] += money - Math.floor(money / 10);
        member = places.get(referral[member]);
      }
    }
    return profits;
  },
});
