import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "2개 이하로 다른 비트",
  level: 2,
  samples: [{ input: [[2, 7]], answer: [3, 11] }],
  input: (io) => ({ numbers: io.json(() => io.ints([1, 100_000], 0, 1e15)) }),
  // Sets the lowest 0 bit, and clears the bit below it if there is one.
  answer: ({ numbers }) =>
    numbers.map((number) => {
      let bit = 1;
      while (Math.floor(number / bit) % 2 === 1) bit *= 2;
      return number + bit - Math.floor(bit / 2);
    }),
  cases: [
    {
      en: "numbers whose bits are all 1, past 32 bits too",
      ko: "32비트를 넘는 수까지 모든 비트가 1",
      make: () => [[1, 3, 2 ** 31 - 1, 2 ** 32 - 1, 2 ** 49 - 1]],
    },
  ],
});
