import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "나이순 정렬",
  level: "Silver",
  timeLimitMs: 3000,
  memoryLimitMb: 256,
  examples: [{ input: "3\n10 Mina\n9 Yuri\n10 Bora", answer: "9 Yuri\n10 Mina\n10 Bora" }],
  input: (io) =>
    io.rows(io.size(1, 100_000, { name: "N" }), () => ({
      age: io.int(1, 200),
      name: io.word([1, 100], "a-zA-Z"),
    })),
  // Sorting is stable, so equal ages keep their order.
  answer: (members) => members.toSorted((a, b) => a.age - b.age).map(({ age, name }) => `${age} ${name}`),
});
