import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "회사에 있는 사람",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [{ input: "4\nBaha enter\nAskar enter\nBaha leave\nArtem enter", answer: "Askar\nArtem" }],
  input(io) {
    const inside = new Set<string>();
    io.rows(io.size(2, 1_000_000, { name: "n" }), () => {
      const name = io.word([1, 5], "a-zA-Z");
      if (io.oneOf([inside.has(name) ? "leave" : "enter"]) === "enter") inside.add(name);
      else inside.delete(name);
    });
    return inside;
  },
  // Reading the log has left those who are inside. They are ordered by character codes.
  answer: (inside) => [...inside].toSorted().toReversed(),
  cases: [
    {
      en: "someone leaves and comes back",
      ko: "퇴근했다가 다시 출근함",
      make: () => [4, "Kim enter", "Kim leave", "Lee enter", "Kim enter"],
    },
    {
      en: "names in upper and lower case",
      ko: "대문자와 소문자가 섞인 이름",
      make: () => [3, "a enter", "B enter", "A enter"],
    },
  ],
});
