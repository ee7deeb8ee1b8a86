import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "택배상자",
  level: 2,
  samples: [
    { input: [[4, 3, 1, 2, 5]], answer: 2 },
    { input: [[5, 4, 3, 2, 1]], answer: 5 },
  ],
  input(io) {
    const order = io.json(() => {
      const boxes = io.length(1, 1_000_000);
      return io.distinct(boxes, 1, boxes);
    });
    return { order };
  },
  // Every box passes through a stack, from whose top the wanted ones are loaded.
  answer({ order }) {
    const stack: number[] = [];
    let loaded = 0;
    for (let box = 1; box <= order.length; box++) {
      stack.push(box);
      for (; stack.length > 0 && stack.at(-1) === order[loaded]; loaded++) stack.pop();
    }
    return loaded;
  },
  cases: [
    {
      en: "every box can be loaded",
      ko: "모든 상자를 실을 수 있는 순서",
      make: (random) => {
        const stack: number[] = [];
        const order: number[] = [];
        for (let box = 1, boxes = random.size(1, 100_000); box <= boxes; box++) {
          stack.push(box);
          while (stack.length > 0 && random.pick([false, true])) order.push(stack.pop()!);
        }
        return [order.concat(stack.toReversed())];
      },
    },
  ],
});
