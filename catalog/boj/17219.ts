import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "비밀번호 찾기",
  level: "Silver",
  timeLimitMs: 5000,
  memoryLimitMb: 256,
  examples: [{ input: "2 3\na.kr CAT\nA.kr DOG\nA.kr\na.kr\nA.kr", answer: "DOG\nCAT\nDOG" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "N" });
    const m = io.size(1, 100_000, { name: "M" });
    const passwords = new Map(
      io.rows(n, () => [io.word([1, 20], "a-zA-Z.-", { distinct: true }), io.word([1, 20], "A-Z")]),
    );
    const sites = [...passwords.keys()];
    return { passwords, asked: io.rows(m, () => io.oneOf(sites)) };
  },
  // Look each site up in a map.
  answer: ({ passwords, asked }) => asked.map((site) => passwords.get(site)),
});
