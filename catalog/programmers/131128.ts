import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

export default defineProblem({
  title: "숫자 짝꿍",
  level: 1,
  samples: [
    { input: ["100", "2345"], answer: "-1" },
    { input: ["100", "203045"], answer: "0" },
    { input: ["100", "123450"], answer: "10" },
    { input: ["12321", "42531"], answer: "321" },
    { input: ["5525", "1255"], answer: "552" },
  ],
  input(io) {
    const X = io.json(() => io.digits([3, 3_000_000]));
    const Y = io.json(() => io.digits([3, 3_000_000]));
    return { X, Y };
  },
  // Each digit, largest first, as often as both numbers have it.
  answer({ X, Y }) {
    const [inX, inY] = [tally(X), tally(Y)];
    const shared = [..."9876543210"]
      .map((digit) => digit.repeat(Math.min(inX.get(digit) ?? 0, inY.get(digit) ?? 0)))
      .join("");
    if (shared === "") return "-1";
    return shared[0] === "0" ? "0" : shared;
  },
  cases: [
    {
      en: "more shared digits than a number can hold",
      ko: "Number로 담을 수 없을 만큼 긴 짝꿍",
      make: () => ["1234567890123456789012345", "5432109876543210987654321"],
    },
  ],
});
