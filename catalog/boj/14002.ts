import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "가장 긴 증가하는 부분 수열 4",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "7\n5 1 4 4 2 3 9", answer: "4\n1 2 3 9" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1000);
  },
  // For each length, the rising subsequence with the lowest last value.
  answer(values) {
    const best: number[][] = [[]];
    for (const value of values) {
      const length = best.findLastIndex((rising) => (rising.at(-1) ?? 0) < value);
      best[length + 1] = [...best[length], value];
    }
    return `${best.length - 1}\n${best.at(-1)!.join(" ")}`;
  },
  check(values, output, answer) {
    const [length, ...chosen] = output.trim().split(/\s+/).map(Number);
    if (length !== parseInt(answer)) return "that is not the longest length";
    if (chosen.length !== length) return "the subsequence does not have that length";
    if (chosen.some((value, place) => value <= chosen[place - 1])) return "the values do not rise";
    const found = values.reduce((count, value) => count + Number(value === chosen[count]), 0);
    return found === length || "the values are not in the input in that order";
  },
  cases: [
    {
      en: "a lower value comes too late to be used",
      ko: "더 작은 값이 뒤늦게 나와 쓸 수 없음",
      make: () => [4, "2 3 4 1"],
    },
  ],
});
