import { defineProblem } from "tsjudge";
import { nameOf } from "../shared/names.ts";

export default defineProblem({
  title: "문자열 집합",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 1536,
  examples: [{ input: "2 4\ncart\ndog\ncar\ndog\ncarts\ndog", answer: "2" }],
  input(io) {
    const [n, m] = ["N", "M"].map((name) => io.size(1, 10_000, { name }));
    const members = io.rows(n, () => io.word([1, 500], "a-z", { distinct: true }));
    return { members, asked: io.rows(m, () => io.word([1, 500], "a-z")) };
  },
  answer({ members, asked }) {
    const set = new Set(members);
    return asked.filter((word) => set.has(word)).length;
  },
  cases: [
    {
      en: "members, their prefixes and repeats are asked for",
      ko: "집합의 문자열과 그 접두사를 거듭 검사",
      make(random) {
        const members = random.distinct(random.size(1, 1000, 4), 26, 26 ** 4).map(nameOf);
        const asked = random.array(random.size(1, 1000), () =>
          random.pick(members).slice(0, random.pick([4, 2, 1])),
        );
        return [[members.length, asked.length], ...members, ...asked];
      },
    },
  ],
});
