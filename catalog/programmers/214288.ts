import { defineProblem } from "tsjudge";
import { listOf, smallest } from "../shared/lists.ts";

function totalWait(requests: number[][], mentors: number): number {
  const freeAt = listOf(mentors, () => 0);
  let waited = 0;
  for (const [asked, length] of requests) {
    const mentor = freeAt.indexOf(smallest(freeAt));
    const start = Math.max(asked, freeAt[mentor]);
    waited += start - asked;
    freeAt[mentor] = start + length;
  }
  return waited;
}

export default defineProblem({
  title: "상담원 인원",
  level: 3,
  samples: [
    {
      input: [
        3,
        5,
        [
          [10, 60, 1],
          [15, 100, 3],
          [20, 30, 1],
          [30, 50, 3],
          [50, 40, 1],
          [60, 30, 2],
          [65, 30, 1],
          [70, 100, 2],
        ],
      ],
      answer: 25,
    },
    {
      input: [
        2,
        3,
        [
          [5, 55, 2],
          [10, 90, 2],
          [20, 40, 2],
          [50, 45, 2],
          [100, 50, 2],
        ],
      ],
      answer: 90,
    },
  ],
  input(io) {
    const k = io.json(() => io.size(1, 5, { name: "k", small: 3 }));
    const n = io.json(() => io.size(k, 20, { name: "n", small: k + 2 }));
    const reqs = io.json(() =>
      io.rows([3, 300], () => [
        io.int(1, 1000, { distinct: true, sorted: true }),
        io.int(1, 100),
        io.int(1, k),
      ]),
    );
    return { k, n, reqs };
  },
  // Kind by kind: the least wait for each number of mentors beyond one a kind.
  answer({ k, n, reqs }) {
    let best = listOf(n - k + 1, () => 0);
    for (let kind = 1; kind <= k; kind++) {
      const requests = reqs.filter((request) => request[2] === kind);
      const waits = best.map((_, extra) => totalWait(requests, extra + 1));
      best = best.map((_, extra, before) =>
        smallest(listOf(extra + 1, (given) => waits[given] + before[extra - given])),
      );
    }
    return best[n - k];
  },
  cases: [
    {
      en: "requests come faster than they are served",
      ko: "요청이 몰려 대기가 생김",
      make(random) {
        const k = random.size(1, 5, 3);
        const requests = random.array(random.size(5, 300), (index) => [
          index + 1,
          random.int(1, 100),
          random.int(1, k),
        ]);
        return [k, random.size(k, 20, k + 3), requests];
      },
    },
  ],
});
