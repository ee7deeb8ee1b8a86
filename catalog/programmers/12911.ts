import { defineProblem } from "tsjudge";

function onesIn(value: number): number {
  return value.toString(2).replaceAll("0", "").length;
}

export default defineProblem({
  title: "다음 큰 숫자",
  level: 2,
  efficiency: true,
  samples: [
    { input: [78], answer: 83 },
    { input: [15], answer: 23 },
  ],
  input: (io) => ({ n: io.json(() => io.int(1, 1_000_000)) }),
  // Adding the lowest one carries its run of ones up a place; the ones that this loses go to the bottom.
  answer({ n }) {
    const carried = n + (n & -n);
    return carried + 2 ** (onesIn(n) - onesIn(carried)) - 1;
  },
});
