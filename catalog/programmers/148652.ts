import { defineProblem } from "tsjudge";

/** The ones among the first `length` bits of the string of this level. */
function onesIn(level: number, length: number): number {
  if (level === 0) return length;
  const part = 5 ** (level - 1);
  const whole = Math.floor(length / part);
  return (
    (whole > 2 ? whole - 1 : whole) * 4 ** (level - 1) + (whole === 2 ? 0 : onesIn(level - 1, length % part))
  );
}

export default defineProblem({
  title: "유사 칸토어 비트열",
  level: 2,
  samples: [{ input: [2, 4, 17], answer: 8 }],
  input(io) {
    const n = io.json(() => io.size(1, 20, { name: "n", small: 4 }));
    const l = io.json(() => io.int(1, 5 ** n));
    return {
      n,
      l,
      r: io.json(() => io.size(l, Math.min(5 ** n, l + 9_999_999), { name: "r", small: l + 40 })),
    };
  },
  answer: ({ n, l, r }) => onesIn(n, r) - onesIn(n, l - 1),
  cases: [
    {
      en: "the longest stretch, at the end of the longest string",
      ko: "가장 긴 비트열 끝의 가장 긴 구간",
      make: () => [20, 5 ** 20 - 9_999_999, 5 ** 20],
    },
  ],
});
