import { defineProblem } from "tsjudge";
import { ascending, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "30",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "1023", answer: "3210" },
    { input: "123", answer: "-1" },
  ],
  input(io) {
    const digits = io.digits([1, 100_000]);
    io.require(digits !== "0", "N is not positive");
    return digits;
  },
  // It needs a 0 and a digit sum that 3 divides. Then the digits go in falling order.
  answer(text) {
    const digits = ascending(text.split("").map(Number));
    return digits[0] === 0 && sum(digits) % 3 === 0 ? digits.toReversed().join("") : "-1";
  },
  cases: [
    {
      en: "a multiple of 30 too long for a number",
      ko: "number로 담을 수 없을 만큼 긴 30의 배수",
      make(random) {
        const digits = random.ints(random.size(20, 99_998), 0, 9);
        return [[3 - (sum(digits) % 3), 0, ...digits].join("")];
      },
    },
  ],
});
