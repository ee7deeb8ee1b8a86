import { defineProblem } from "tsjudge";

/** The last digit is cleared by going either down or up to a multiple of ten. */
function stonesFrom(storey: number): number {
  if (storey <= 1) return storey;
  const [tens, digit] = [Math.floor(storey / 10), storey % 10];
  return Math.min(digit + stonesFrom(tens), 10 - digit + stonesFrom(tens + 1));
}

export default defineProblem({
  title: "마법의 엘리베이터",
  level: 2,
  samples: [
    { input: [16], answer: 6 },
    { input: [2554], answer: 16 },
  ],
  input: (io) => ({ storey: io.json(() => io.int(1, 100_000_000)) }),
  answer: ({ storey }) => stonesFrom(storey),
  cases: [
    {
      en: "digits of 4, 5 and 9 side by side",
      ko: "4, 5, 9가 이어지는 층수",
      make: (random) => [Number(random.string(random.size(1, 8, 5), "5469"))],
    },
  ],
});
