import { defineProblem } from "tsjudge";
import { sum, listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "두 큐 합 같게 만들기",
  level: 2,
  samples: [
    {
      input: [
        [3, 2, 7, 2],
        [4, 6, 5, 1],
      ],
      answer: 2,
    },
    {
      input: [
        [1, 2, 1, 2],
        [1, 10, 1, 2],
      ],
      answer: 7,
    },
    {
      input: [
        [1, 1],
        [1, 5],
      ],
      answer: -1,
    },
  ],
  input(io) {
    const queue1 = io.json(() => io.ints([1, 300_000], 1, 1e9));
    const queue2 = io.json(() => io.ints(queue1.length, 1, 1e9));
    return { queue1, queue2 };
  },
  // The first queue is a window on the ring of all numbers. It grows while too light and shrinks while too heavy.
  answer({ queue1, queue2 }) {
    const ring = queue1.concat(queue2);
    const half = sum(ring) / 2;
    let [start, end, total] = [0, queue1.length, sum(queue1)];
    while (total !== half) {
      if (start === ring.length) return -1;
      total += total < half ? ring[end++ % ring.length] : -ring[start++];
    }
    return start + end - queue1.length;
  },
  cases: [
    {
      en: "it takes nearly three times the length",
      ko: "길이의 세 배 가까이 옮겨야 함",
      make: (random) => {
        const length = random.size(2, 300_000);
        const ones = listOf(length, () => 1);
        return [ones, ones.with(-2, 2 * length - 1)];
      },
    },
    {
      en: "small numbers, which often balance",
      ko: "합을 맞추기 쉬운 작은 수",
      make: (random) => {
        const length = random.size(1, 1000);
        return [random.ints(length, 1, 6), random.ints(length, 1, 6)];
      },
    },
  ],
});
