import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "덩치",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "4\n50 160\n50 170\n60 180\n70 150", answer: "2 2 1 1" }],
  input: (io) =>
    io.rows(io.size(2, 50, { name: "N" }), () => ({ weight: io.int(10, 200), height: io.int(10, 200) })),
  // Count those who are both heavier and taller.
  answer: (people) =>
    people
      .map(
        ({ weight, height }) =>
          1 + people.filter((other) => other.weight > weight && other.height > height).length,
      )
      .join(" "),
});
