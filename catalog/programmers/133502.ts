import { defineProblem } from "tsjudge";

const BURGER = [1, 2, 3, 1];

export default defineProblem({
  title: "햄버거 만들기",
  level: 1,
  samples: [
    { input: [[2, 1, 1, 2, 3, 1, 2, 3, 1]], answer: 2 },
    { input: [[1, 3, 2, 1, 2, 1, 3, 1, 2]], answer: 0 },
  ],
  input: (io) => ({ ingredient: io.json(() => io.ints([1, 1_000_000], 1, 3)) }),
  // Piles them up, and takes a burger off whenever the top four make one.
  answer({ ingredient }) {
    const pile: number[] = [];
    for (const layer of ingredient) {
      pile.push(layer);
      if (BURGER.every((wanted, place) => pile.at(place - 4) === wanted)) pile.length -= 4;
    }
    return (ingredient.length - pile.length) / 4;
  },
  cases: [
    {
      en: "burgers inside burgers",
      ko: "햄버거 재료 사이에 끼어든 햄버거",
      make(random) {
        const layers = random.ints(random.int(0, 3), 1, 3);
        for (let left = random.size(1, 1000, 4); left > 0; left--)
          layers.splice(random.int(0, layers.length), 0, ...BURGER);
        return [layers];
      },
    },
    {
      en: "two burgers would share a bun",
      ko: "빵 하나를 두 햄버거가 함께 쓸 수는 없음",
      make: () => [[1, 2, 3, 1, 2, 3, 1]],
    },
  ],
});
