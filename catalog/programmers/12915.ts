import { defineProblem } from "tsjudge";
import { smallest, byText } from "../shared/lists.ts";

export default defineProblem({
  title: "문자열 내 마음대로 정렬하기",
  level: 1,
  samples: [
    { input: [["sun", "bed", "car"], 1], answer: ["car", "bed", "sun"] },
    { input: [["abce", "abcd", "cdx"], 2], answer: ["abcd", "abce", "cdx"] },
  ],
  input(io) {
    const strings = io.json(() => io.rows([1, 50], () => io.word([1, 100], "a-z")));
    const n = io.json(() => io.int(0, smallest(strings.map((word) => word.length)) - 1));
    return { strings, n };
  },
  // Sorts by the one letter, and then by the whole word.
  answer: ({ strings, n }) => strings.toSorted((a, b) => byText(a[n], b[n]) || byText(a, b)),
  cases: [
    {
      en: "several words share the letter at n",
      ko: "n번째 글자가 같은 문자열이 여러 개",
      make: (random) => {
        const n = random.int(1, 3);
        return [random.array(random.size(2, 50), () => random.string(n + random.int(1, 3), "abc")), n];
      },
    },
  ],
});
