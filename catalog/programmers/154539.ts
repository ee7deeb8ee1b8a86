import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "뒤에 있는 큰 수 찾기",
  level: 2,
  samples: [
    { input: [[2, 3, 3, 5]], answer: [3, 5, 5, -1] },
    { input: [[9, 1, 5, 3, 6, 2]], answer: [-1, 5, 6, 6, -1, -1] },
  ],
  input: (io) => ({ numbers: io.json(() => io.ints([4, 1_000_000], 1, 1_000_000)) }),
  // A stack holds the places that still wait for a larger number.
  answer({ numbers }) {
    const larger = numbers.map(() => -1);
    const waiting: number[] = [];
    numbers.forEach((number, place) => {
      while (waiting.length > 0 && numbers[waiting.at(-1)!] < number) larger[waiting.pop()!] = number;
      waiting.push(place);
    });
    return larger;
  },
});
