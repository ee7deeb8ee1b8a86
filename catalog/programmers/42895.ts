import { defineProblem } from "tsjudge";

const known = new Map<string, Set<number>>();

/** The values of expressions that use the digit exactly so many times. */
function valuesOf(digit: number, uses: number, rounding: "trunc" | "floor"): Set<number> {
  const key = `${digit} ${uses} ${rounding}`;
  if (known.has(key)) return known.get(key)!;
  const values = new Set([Number(String(digit).repeat(uses))]);
  for (let left = 1; left < uses; left++) {
    const rights = valuesOf(digit, uses - left, rounding);
    for (const a of valuesOf(digit, left, rounding))
      for (const b of rights) {
        values
          .add(a + b)
          .add(a - b)
          .add(a * b);
        if (b !== 0) values.add(Math[rounding](a / b));
      }
  }
  known.set(key, values);
  return values;
}

function fewestUses(digit: number, target: number, rounding: "trunc" | "floor"): number {
  return [1, 2, 3, 4, 5, 6, 7, 8].find((uses) => valuesOf(digit, uses, rounding).has(target)) ?? -1;
}

export default defineProblem({
  title: "N으로 표현",
  level: 3,
  samples: [
    { input: [5, 12], answer: 4 },
    { input: [2, 11], answer: 3 },
  ],
  input(io) {
    const N = io.json(() => io.int(1, 9));
    const number = io.json(() => io.size(1, 32_000, { small: 1200 }));
    // The judge accepts either rounding of a negative quotient, so its tests do not depend on it.
    io.require(
      fewestUses(N, number, "trunc") === fewestUses(N, number, "floor"),
      "the answer depends on rounding",
    );
    return { N, number };
  },
  answer: ({ N, number }) => fewestUses(N, number, "trunc"),
  cases: [
    { en: "the number is N itself", ko: "number가 N과 같음", make: () => [5, 5] },
    {
      en: "the number is N written five times",
      ko: "number가 N을 다섯 번 이어 쓴 수",
      make: () => [2, 22_222],
    },
  ],
});
