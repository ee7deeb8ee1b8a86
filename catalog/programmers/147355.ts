import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function partsOf(t: string, length: number): string[] {
  return listOf(t.length - length + 1, (start) => t.slice(start, start + length));
}

export default defineProblem({
  title: "크기가 작은 부분문자열",
  level: 1,
  samples: [
    { input: ["3141592", "271"], answer: 2 },
    { input: ["500220839878", "7"], answer: 8 },
    { input: ["10203", "15"], answer: 3 },
  ],
  input(io) {
    const t = io.json(() => io.digits([1, 10_000]));
    const p = io.json(() => io.digits([1, Math.min(18, t.length)]));
    io.require(t !== "0" && p !== "0", "a number starts with 0");
    // The judge accepts Number(), so its tests have no part that only rounding makes equal to p.
    io.require(
      !partsOf(t, p.length).some((part) => part > p && Number(part) === Number(p)),
      "a part rounds to p",
    );
    return { t, p };
  },
  // Digits of equal length compare as texts just as they do as numbers.
  answer: ({ t, p }) => partsOf(t, p.length).filter((part) => part <= p).length,
});
