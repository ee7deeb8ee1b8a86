import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";

export default defineProblem({
  title: "소트인사이드",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    { input: "2143", answer: "4321" },
    { input: "999998999", answer: "999999998" },
    { input: "61423", answer: "64321" },
    { input: "500613009", answer: "965310000" },
  ],
  input: (io) => io.int(1, 1_000_000_000),
  // Sorts the digits, largest first.
  answer: (n) => [...String(n)].toSorted((a, b) => byText(b, a)).join(""),
});
