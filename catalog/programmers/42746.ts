import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";

export default defineProblem({
  title: "가장 큰 수",
  level: 2,
  samples: [
    { input: [[6, 10, 2]], answer: "6210" },
    { input: [[3, 30, 34, 5, 9]], answer: "9534330" },
  ],
  input: (io) => ({ numbers: io.json(() => io.ints([1, 100_000], 0, 1000)) }),
  // Of two numbers, the one that makes the larger join goes first.
  answer({ numbers }) {
    const words = numbers.map(String).toSorted((a, b) => byText(b + a, a + b));
    return words[0] === "0" ? "0" : words.join("");
  },
  cases: [
    { en: "several zeros and nothing else", ko: "0만 여러 개", make: () => [[0, 0, 0]] },
    {
      en: "numbers that start with one another",
      ko: "한 수가 다른 수의 앞부분과 같음",
      make: (random) => {
        const digits = random.pick(["12", "10", "89", "40"]);
        return [random.array(random.size(2, 1000), () => Number(random.string(random.int(1, 3), digits)))];
      },
    },
  ],
});
