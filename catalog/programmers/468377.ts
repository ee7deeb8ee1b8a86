import { defineProblem } from "tsjudge";
import { ascending, listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "힌트 스테이지",
  level: 2,
  samples: [
    {
      input: [
        [
          [160, 140, 120, 110, 60],
          [290, 270, 260, 120, 10],
          [160, 130, 120, 60, 20],
          [160, 120, 80, 70, 20],
          [110, 70, 60, 30, 20],
        ],
        [
          [40, 2, 3],
          [40, 5, 3],
          [20, 5, 4],
          [50, 5, 5],
        ],
      ],
      answer: 810,
    },
    {
      input: [
        [
          [110, 100, 90, 80, 70, 50, 10],
          [170, 160, 150, 140, 130, 110, 30],
          [260, 250, 190, 180, 170, 130, 100],
          [170, 150, 120, 90, 60, 40, 30],
          [220, 140, 110, 100, 70, 60, 50],
          [290, 180, 150, 130, 100, 20, 10],
          [110, 100, 90, 70, 50, 40, 30],
        ],
        [
          [40, 3, 4, 3],
          [80, 3, 7, 4],
          [40, 7, 6, 5],
          [40, 7, 5, 5],
          [50, 6, 7, 6],
          [30, 7, 7, 7],
        ],
      ],
      answer: 1080,
    },
    {
      input: [
        [
          [290, 270, 170, 100, 60, 20],
          [210, 190, 180, 170, 120, 80],
          [200, 180, 170, 80, 40, 20],
          [100, 90, 70, 60, 40, 10],
          [230, 200, 170, 150, 90, 80],
          [150, 100, 80, 60, 40, 10],
        ],
        [
          [230, 2, 2, 2, 2],
          [330, 5, 3, 4, 3],
          [180, 5, 4, 4, 6],
          [280, 5, 5, 6, 6],
          [260, 6, 6, 6, 6],
        ],
      ],
      answer: 1180,
    },
    {
      input: [
        [
          [49250, 42271, 40724, 36310, 32560, 30670, 24100, 10378],
          [58510, 56101, 54078, 32864, 31443, 19451, 18098, 7187],
          [68812, 66112, 65024, 60529, 53992, 39865, 31325, 17700],
          [13768, 12866, 11379, 10425, 6853, 6176, 5655, 2556],
          [51748, 48647, 41478, 39756, 25302, 18081, 16504, 811],
          [52690, 34113, 32370, 29555, 19343, 11763, 7566, 5962],
          [9306, 9190, 8196, 7573, 6275, 4723, 1316, 212],
          [40713, 40158, 31449, 22349, 20956, 20377, 19489, 14450],
        ],
        [
          [0, 2, 4, 6, 2],
          [0, 6, 3, 3, 4],
          [0, 6, 4, 5, 5],
          [0, 7, 5, 8, 7],
          [0, 7, 7, 7, 7],
          [0, 7, 7, 7, 8],
          [0, 8, 8, 8, 8],
        ],
      ],
      answer: 267789,
    },
    {
      input: [
        [
          [330, 300, 277, 162, 126],
          [640, 392, 358, 345, 231],
          [960, 872, 678, 392, 113],
          [210, 195, 176, 42, 37],
          [980, 964, 623, 327, 154],
        ],
        [
          [976, 2, 2, 3, 5, 3, 3],
          [746, 3, 3, 3, 3, 4, 3],
          [319, 5, 4, 4, 4, 4, 4],
          [966, 5, 5, 5, 5, 5, 5],
        ],
      ],
      answer: 3004,
    },
    {
      input: [
        [
          [230, 223, 192, 93, 59, 33],
          [290, 240, 193, 117, 113, 42],
          [950, 908, 796, 598, 574, 328],
          [720, 692, 588, 237, 102, 61],
          [780, 569, 522, 450, 337, 293],
          [850, 837, 768, 568, 382, 124],
        ],
        [
          [158, 2, 2, 3],
          [260, 5, 4, 3],
          [268, 4, 4, 4],
          [426, 5, 5, 6],
          [330, 6, 6, 6],
        ],
      ],
      answer: 3426,
    },
  ],
  input(io) {
    const cost = io.json(() => {
      const n = io.length(2, 16, "n");
      return io.rows(n, () => io.ints(n, 1, 100_000, { distinct: true, sorted: "descending" }));
    });
    const n = cost.length;
    const hint = io.json(() => {
      io.length(n - 1, n - 1);
      const tickets = io.length(2, 20, "k + 1") - 1;
      return io.rows(n - 1, (stage) => [
        io.int(0, 1_000_000),
        ...listOf(tickets, () => io.int(stage + 2, n)),
      ]);
    });
    return { cost, hint };
  },
  // Tries each stage with and without its bundle, and uses every hint that it can.
  answer({ cost, hint }) {
    const cheapest = (stage: number, held: number[]): number => {
      const solving = cost[stage][Math.min(held[stage], cost.length - 1)];
      if (stage === hint.length) return solving;
      const [price, ...tickets] = hint[stage];
      const more = [...held];
      for (const ticket of tickets) more[ticket - 1]++;
      return solving + Math.min(cheapest(stage + 1, held), price + cheapest(stage + 1, more));
    };
    return cheapest(
      0,
      cost.map(() => 0),
    );
  },
  cases: [
    {
      en: "bundles cost about what they save",
      ko: "번들 가격이 절약되는 비용과 비슷함",
      make(random) {
        const [n, tickets] = [random.size(3, 16, 5), random.size(1, 19, 3)];
        const cost = random.array(n, () => ascending(random.distinct(n, 1, 50)).reverse());
        return [
          cost,
          random.array(n - 1, (stage) => [random.int(0, 20), ...random.ints(tickets, stage + 2, n)]),
        ];
      },
    },
  ],
});
