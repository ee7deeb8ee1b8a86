import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "큰 수 만들기",
  level: 2,
  samples: [
    { input: ["1924", 2], answer: "94" },
    { input: ["1231234", 3], answer: "3234" },
    { input: ["4177252841", 4], answer: "775841" },
  ],
  input(io) {
    const number = io.json(() => io.digits([2, 1_000_000]));
    const k = io.json(() => io.int(1, number.length - 1));
    return { number, k };
  },
  // A digit goes as soon as a larger one follows it; removals left over come off the end.
  answer({ number, k }) {
    const kept: string[] = [];
    let removals = k;
    for (const digit of number) {
      for (; removals > 0 && kept.length > 0 && kept.at(-1)! < digit; removals--) kept.pop();
      kept.push(digit);
    }
    return kept.slice(0, number.length - k).join("");
  },
  cases: [
    {
      en: "no digit is followed by a larger one",
      ko: "뒤에 더 큰 숫자가 나오지 않음",
      make: () => ["4321", 2],
    },
  ],
});
