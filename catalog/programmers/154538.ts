import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "숫자 변환하기",
  level: 2,
  samples: [
    { input: [10, 40, 5], answer: 2 },
    { input: [10, 40, 30], answer: 1 },
    { input: [2, 5, 4], answer: -1 },
  ],
  input(io) {
    const x = io.json(() => io.int(1, 1_000_000));
    const y = io.json(() => io.int(Math.max(2, x), 1_000_000));
    const n = io.json(() => io.int(1, y - 1));
    return { x, y, n };
  },
  // Three numbers from the whole range would seldom have a way from x to y.
  random(random) {
    const y = random.size(2, 1_000_000, 300);
    const x = random.int(1, Math.min(y, random.pick([10, y])));
    return [x, y, random.int(1, Math.min(y - 1, random.pick([10, y])))];
  },
  // A breadth-first search back from y, which can seldom be divided.
  answer({ x, y, n }) {
    const steps = new Map([[y, 0]]);
    for (const [value, count] of steps) {
      if (value === x) return count;
      for (const before of [value - n, value / 2, value / 3])
        if (Number.isInteger(before) && before >= x && !steps.has(before)) steps.set(before, count + 1);
    }
    return -1;
  },
  cases: [
    { en: "x is y already", ko: "x와 y가 처음부터 같음", make: () => [5, 5, 1] },
    {
      en: "one addition beats tripling",
      ko: "3을 곱하는 것보다 n을 한 번 더하는 편이 빠름",
      make: () => [1, 9, 8],
    },
  ],
});
